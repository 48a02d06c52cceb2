#include "core/input/preview/generator.h"
#include "tests/core/support/files.h"
#include "tests/core/support/table_fixture.h"

#include <QTest>

#include <set>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QString declared(const std::vector<Column> &columns)
{
    QStringList list;
    for (const Column &column : columns)
        list += column.name + ':' + nameOf(column.type);
    return list.join(' ');
}

} // namespace

class PreviewTest : public QObject, TableFixture {
    Q_OBJECT

private slots:
    void decidesHowATableIsRead_data()
    {
        addColumns();
        const auto file = [](const char *name, const QString &expected) {
            row(name, readFile(sourcePath("tests/faults/tables/open-in-window/") + name), "", expected);
        };
        file("alltext.csv", "[,] 0 header? Ada/Oslo Ben/Rome Cy/Oslo");
        file("zhtext.csv", "[,] 0 header? 张三/一班 李四/二班 王五/一班");
        file("years.csv", "[,] 0 header? Oslo/1/2 Rome/3/4 Oslo/5/6");
        file("months.csv", "[,] 0 header 2024.1/10 2024.2/20 2024.10/100 2024.11/110 2024.1/1 2024.10/2");
        file("money.csv", "[,] 0 header A/1200.0 A/95.0 A/300.0 B/20.0");
        file("films.dat", "[::] 0 none 7/Harbour Lights, The (1994)/Drama|Comedy 8/Nine Kites (2001)/Family "
                          "9/Salt & Ash (1987)/Drama");
        file("zero.csv", "Does the column “amount” hold numbers or text? As a number, “05”");
        row("titles", "Marks,,\n\nSpring,,\nname,a,b\nAnn,1,2\n", "", "[,] 3 header Ann/1/2");
        row("title over words", "Class list,\nname,city\nAnn,Rome\nBo,Oslo\n", "", "[,] 1 header? Ann/Rome Bo/Oslo");
        row("title among spaces", "Marks of the term\nname mark\nAnn 1\nBo 2\n", "", "[ ] 1 header Ann/1 Bo/2");
        row("headings that start with digits", "城市,1月,2月\n北京,1,2\n上海,3,4\n", "",
            "[,] 0 header 北京/1/2 上海/3/4");
        row("numbered headings", "city,1,2,3\nOslo,7,5,9\nRome,3,4,2\n", "", "[,] 0 header? Oslo/7/5/9 Rome/3/4/2");
        row("years are data", "Oslo,2023\nRome,2024\nBern,2021\n", "", "[,] 0 none Oslo/2023 Rome/2024 Bern/2021");
        row("words met again are data", "Ann,Oslo\nBo,Rome\nCy,Oslo\n", "", "[,] 0 none Ann/Oslo Bo/Rome Cy/Oslo");
        row("damaged first row", "张三,病假,病假\n李四,80,70\n王五,60,50\n", "", "line 1: Cell 2");
        row("ids of one width", "007,1\n012,2\n", "", "[,] 0 none 007/1 012/2");
        row("one number spelled twice", "a,7\nb,7.0\nc,12\n", "", "hold numbers or text?");
        row("yuan and percent", "a\t9元\t5%\nb\t100元\t12.5%\n", "", "[\t] 0 none a/9/5.0 b/100/12.5");
        row("comma of either meaning", "a;1,234\nb;980\n", "", "may group thousands");
        row("comma that may join numbers", "a\t1,2\nb\t3,4\n", "", "a decimal comma, or a currency or percent sign.");
        row("addresses", "a\t192.168.100.101\nb\t192.168.100.102\n", "", "b/192.168.100.102");
        row("colons in addresses", "fe80::1,5\nfe80::2,6\n", "", "[,] 0 none fe80::1/5 fe80::2/6");
        row("total", "city,n\nOslo,1\nRome,4\nTotal,5\n", "", "line 4: The row “Total,5”");
    }

    void decidesHowATableIsRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, settings);
        QFETCH(QString, expected);
        const TablePreview preview = previewTable({specFor(content, settings)}, Guess::ColumnsOrLines);
        const InputSpec &input = preview.decided;
        const QString header = input.header == false ? "none" : preview.isHeaderUnsure ? "header?" : "header";
        const QString seen = preview.error ? preview.error->text()
                                           : QString("[%1] %2 %3 %4")
                                                 .arg(input.separator, QString::number(input.titleRows.value_or(-1)),
                                                      header, readAll(input));
        QVERIFY2(preview.error ? seen.contains(expected) : seen.endsWith(expected), qPrintable(seen));
    }

    void decidesOnlyWhatAllFilesShare()
    {
        InputSpec spec = specFor("");
        spec.files = {writeFile(path("a.csv"), "Marks\nname,n\nAnn,1\n"), writeFile(path("b.csv"), "n;name\n2;Bo\n")};
        const InputSpec decided = previewTable({spec}, Guess::ColumnsOrLines).decided;
        QVERIFY(decided.header == true && decided.separator.isEmpty() && !decided.titleRows);
        QCOMPARE(readAll(decided), "Ann/1 | Bo/2");
    }

    void guessesColumns_data()
    {
        addColumns();
        row("ids and numbers", "Order ID,class,Unit price,n\n007,a,1.5,13470253144\n12,b,2,1\n", "",
            "orderId:String className:String unitPrice:double n:long");
        row("no header", "20 21\n50 51\n", "", "column1:int column2:int");
        row("title", "成绩单,,\n学号,班级,成绩\n01,一班,90\n02,二班,85\n", "", "学号:String 班级:String 成绩:int");
        row("a gap keeps the numbers", "a\tn\nx\t1\ny\t缺考\nz\t3\nw\t4\n", "", "a:String n:int");
        row("a late fraction", QByteArray("1\t1\n").repeated(500) + "1\t1.5\n", "", "column1:int column2:double");
        row("decimal commas", "a;1,5\nb;2,25\n", "", "column1:String column2:double");
        row("separator at each end", "a,1,\nb,2,\n", "", "column1:String column2:int");
        row("one column", "n\n1\n2\n", "", "n:int");
        row("prose", "the map sorts the keys\nthe spill, too\n", "", "");
        row("header over text", "name,city\nAnn,Rome\n", "header = true", "name:String city:String");
    }

    void guessesColumns()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, settings);
        QFETCH(QString, expected);
        QCOMPARE(declared(previewTable({specFor(content, settings)}, Guess::ColumnsOrLines).reading.input.columns),
                 expected);
    }

    void alignsRaggedRows()
    {
        const InputSpec spec = specFor("1\t137\t10.0.0.1\twww.a.com\t65\t313\t200\n2\t136\t10.0.0.2\t48\t38\t200\n"
                                       "3\t150\t10.0.0.3\twww.b.com\t29\t69\t404\n");
        const TablePreview plain = previewTable({spec}, Guess::ColumnsOrLines);
        QVERIFY(plain.error);
        QCOMPARE(plain.suggestedFromEnd, 3);
        const TablePreview aligned = previewTable({spec, 3}, Guess::Columns);
        QVERIFY(!aligned.error);
        QCOMPARE(aligned.cell(aligned.rows[0], 3) + ' ' + aligned.cell(aligned.rows[1], 3), "65 48");
    }

    void replacesOneCell()
    {
        const TablePreview preview = previewTable({specFor("a,n\r\n\"x\r\ny\",1\r\nz,2\r\n")}, Guess::Columns);
        QCOMPARE(withCellReplaced(preview, preview.rows[0], 0, "p, \"q\""), "a,n\n\"p, \"\"q\"\"\",1\nz,2\n");
    }

    void generatesEachPattern()
    {
        const TablePreview model = previewTable({specFor("a,n\n10,0\n99,1000\n")}, Guess::Columns);
        const auto generate = [&](DataPattern pattern, int seed = 1) {
            QList<std::pair<int, int>> rows;
            for (const QString &line :
                 generateTable(model, {{"a"}, {"n", true}}, {pattern, 200, seed}).split('\n', Qt::SkipEmptyParts))
                rows.emplace_back(line.section(',', 0, 0).toInt(), -line.section(',', 1).toInt());
            return rows;
        };
        const auto random = generate(DataPattern::Random);
        QCOMPARE(random.size(), 200);
        QCOMPARE(generate(DataPattern::Random), random);
        QVERIFY(generate(DataPattern::Random, 2) != random && !std::is_sorted(random.begin(), random.end()));
        const auto sorted = generate(DataPattern::Sorted);
        QVERIFY(std::is_sorted(sorted.begin(), sorted.end()) && sorted.front().first >= 10 &&
                sorted.back().first <= 99);
        QCOMPARE(generate(DataPattern::Reversed), decltype(sorted)(sorted.rbegin(), sorted.rend()));
        const auto skewed = generate(DataPattern::Skewed);
        QVERIFY(std::count_if(skewed.begin(), skewed.end(), [](const auto &r) { return r.first == 55; }) > 120);
        const auto ties = generate(DataPattern::ManyTies);
        QCOMPARE(std::set(ties.begin(), ties.end()).size(), 9);
    }
};

QTEST_GUILESS_MAIN(PreviewTest)
#include "preview_test.moc"
