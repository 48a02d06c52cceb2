#include "core/input/input.h"
#include "core/input/preview/preview.h"
#include "core/input/row_readers.h"
#include "core/input/split_starts.h"
#include "tests/core/support/files.h"
#include "tests/core/support/table_fixture.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

#include <array>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const char *const orders = "columns = ['id: String', 'item: String', 'price: double']";
const char *const cleanOrders = "0000001/茶/222.8 0000002/Pdt_05/7.0 0000001/Pdt_02/-33.5";

QByteArray encoded(const char *encoding, const QString &text)
{
    return QStringEncoder(encoding).encode(text);
}

} // namespace

class InputTest : public QObject, TableFixture {
    Q_OBJECT

private slots:
    void readsTablesAsPeopleSaveThem_data()
    {
        addColumns();
        const auto order = [](const char *name, const QByteArray &content, const QByteArray &more = {}) {
            row(name, content, orders + ('\n' + more), cleanOrders);
        };
        const QByteArray tabs = "0000001\t茶\t222.8\n0000002\tPdt_05\t7\n0000001\tPdt_02\t-33.5\n";
        const auto with = [&](const char *from, const char *to) { return QByteArray(tabs).replace(from, to); };
        order("clean", tabs);
        order("CRLF", with("\n", "\r\n"));
        order("CR", with("\n", "\r"));
        order("no last line end", tabs.chopped(1));
        order("byte order mark", "\xEF\xBB\xBF" + tabs);
        order("byte order mark wins", "\xEF\xBB\xBF" + tabs, "encoding = 'Big5'");
        order("UTF-16 of Excel", "\xFF\xFE" + encoded("UTF-16LE", with("\n", "\r\n")));
        order("UTF-16, big-endian", "\xFE\xFF" + encoded("UTF-16BE", tabs));
        order("GB18030", encoded("GB18030", "订单\t商品\t价格\n" + tabs), "encoding = 'GB18030'");
        order("Big5", encoded("Big5", tabs.chopped(1)), "encoding = 'big5'");
        order("blank rows", "\n" + with("\n", "\n \n\t\t\n\n"));
        order("spaces around cells", with("\t", " \t\u3000").replace("\n", "\u00A0\n"));
        order("commas", with("\t", ", "));
        order("rows of empty cells", with("\t", ",").replace("\n", "\n,,\n"));
        order("bars", with("\t", "|"));
        order("four spaces", with("\t", "    ").replace("\n", "  \n "));
        order("tabs and spaces", with("茶\t", "茶  "));
        order("semicolons", with("\t", ";"));
        order("decimal commas", with("\t", ";").replace('.', ','));
        order("own separator", with("\t", "::"), "separator = '::'");
        order("quotes", '"' + with("\t", "\",\"").replace("\n", "\"\n\"").chopped(1));
        order("separator at each end", with("\n", "\t\n"));
        order("separator at one end", with("7\n", "7\t\n"));
        order("further cells between tabs", with("\n", "\tx\n"));
        order("further cells under a header", "id\titem\tprice\tnote\n" + with("\n", "\tx\n"));
        order("header", "ID\tItem\tPRICE\n" + tabs);
        order("header of other words", "Order no.\tProduct\tCost (€)\n" + tabs);
        order("header in another order",
              "price,x,id,item\n222.8,,0000001,茶\n7,,0000002,Pdt_05\n-33.5,y,0000001,Pdt_02\n");
        order("titles", "Orders of May\t\t\nExported\t2024-05-01\n\nid\titem\tprice\n" + tabs);
        order("titles over other words", "Orders of May\n\n订单\t商品\t价格\n" + tabs);
        order("title among spaces", "The orders of May 2024\norder product cost\n" + with("\t", " "));
        order("header that is settled", "1\t2\t3\n" + tabs, "header = true");
        order("title over a header that is settled", "Orders\n1\t2\t3\n" + tabs, "header = true");

        const char *const pair = "columns = ['a: String', 'b: String']";
        row("quoted separators and lines", "\"x, \"\"y\"\"\",\"1\r\n\r\n2\"\n\" z\",\"\"\n", pair,
            "x, \"y\"/1\n\n2  z/");
        row("quotes within text", "5\" disk\t\"a\" b\n", pair, "5\" disk/\"a\" b");
        row("spaces within text", "1949-10-02 16:21\t5c\n1950-01-01 10:21\t-6c\n", pair,
            "1949-10-02 16:21/5c 1950-01-01 10:21/-6c");
        row("text is no header", "name\tcity\nAnn\tRome\n", pair, "name/city Ann/Rome");
        row("no header when settled", "a\tb\n", pair + QByteArray("\nheader = false"), "a/b");
        row("the word total", "a\t1\nb\t2\ntotal\t4\n", "columns = ['word: String', 'n: int']", "a/1 b/2 total/4");
        row("a letter names no column", "a\tx\nc\ty\n", pair, "a/x c/y");
        row("four spaces around single ones", "1    New York\n2    San José\n", pair, "1/New York 2/San José");
        row("settled header with an empty corner", ",Class\nAl,x\nBo,y\n", pair + QByteArray("\nheader = true"),
            "Al/x Bo/y");
        row("settled header with an empty heading", "Student,\nAl,5\nBo,6\n",
            "columns = ['a: String', 'n: int']\nheader = true", "Al/5 Bo/6");
        row("headings over one number", "Fruit,Qty\npear,1\nfig,2\n", "columns = ['a: String', 'n: int']",
            "pear/1 fig/2");
        row("Chinese headings over one number", "姓名,成绩\n张三,1\n李四,2\n", "columns = ['a: String', 'n: int']",
            "张三/1 李四/2");
        row("only a header", "id,item,price\n", orders, "");
        row("empty", "", orders, "");
        row("one column of text", "New York\nSan José\nRome, Italy\n", "columns = ['city: String']",
            "New York San José Rome, Italy");
        row("one column of a table", "1,a\n2,b\n", "columns = ['n: int', '_']", "1/ 2/");
        row("skipped cells", "x\t1\ty\n", "columns = ['_', 'n: int', '_']", "/1/");
        row("whole numbers", "+7\n-0\n007\n-2147483648\n", "columns = ['n: int']", "7 0 7 -2147483648");
        row("fractions", "1e21\n-0.0\n.5\n+5.\nNaN\n-Infinity\n1e999\n1e-999\n", "columns = ['x: double']",
            "1.0E21 -0.0 0.5 5.0 NaN -Infinity Infinity 0.0");
        row("floats are rounded once", "1.00000017881393421514957253748434595763683319091796875001\n1e39\n",
            "columns = ['x: float']", "1.0000001 Infinity");
        row("lines", "\xEF\xBB\xBF a,\"b\r\n\nc\rd", "", "< a,\"b> <> <c> <d>");
    }

    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, settings);
        QFETCH(QString, expected);
        QCOMPARE(problemOf(specFor(content, settings)), "No error, but " + expected);
    }

    void namesWhatIsBroken_data()
    {
        addColumns();
        const QByteArray good = "0000002\tPdt_05\t722.4\n0000003\tPdt_01\t33.8\n";
        const char *const phones = "columns = ['phone: long', 'n: int']";
        row("text for a number", good + "4\tx\t12元\n", orders,
            "line 3: Cell 3 is “12元”, but the column “price” has the type double");
        row("empty number", good + "4\tx\t\n", orders, "line 3: Cell 3 is “”");
        row("infinity of C", good + "4\tx\tinf\n", orders, "not a number");
        row("too few cells", good + "4\tx\n", orders, "has 2 cells, not 3");
        row("too many cells", good + "4\tx\t1\t2\n", orders, "has 4 cells, not 3");
        row("damaged first row", "0000001\tPdt_01\t22x.8\n" + good, orders, "line 1: Cell 3");
        row("word in the first row", "0000001\tPdt_07\tunpaid\n" + good, orders, "line 1: Cell 3");
        row("gap in the first row", "a\tb\tN/A\n" + good, orders, "line 1: Cell 3");
        row("short first row", "0000001\tPdt_01\n" + good, orders, "line 1: The row");
        row("half a first row", "x\t1\n13470253144\t2\n", phones, "line 1: Cell 1");
        row("damaged row under a header", "订单\t商品\t价格\na\tb\tc\n" + good, orders, "line 2: Cell 3");
        row("damaged row over a header", "0000001\tPdt_01\tx\n订单\t商品\t价格\n" + good, orders, "line 1: Cell 3");
        row("header that disagrees", "item\tid\tcost\n" + good, orders, "The header has no “price”");
        row("shortened by Excel", "1.347E+10\t1\n", phones, "digits may be lost");
        row("too large", "1\t13470253144\n", phones, "Give the column the type long");
        row("fraction", "1\t2.5\n", phones, "written with a fraction");
        row("thousands", "1\t110,349\n", phones, "thousands separators");
        row("point among decimal commas", "a;b;1,5\na;b;1.234\n", orders, "line 2: Cell 3 is “1.234”");
        row("comma among decimal points", "a;b;1.5\na;b;1,234\n", orders, "may group thousands");
        row("decimal comma among tabs", "a\tb\t1,5\n", orders, "Set “decimal_mark”");
        row("comma in the only column", "1,5\n2,25\n", "columns = ['x: double']",
            "has 2 cells, but the job has columns for only 1");
        const char *const cities = "columns = ['city: String', 'n: int']";
        row("thousands after a tab", "Beijing\t21,540\nRome\t2,750\n", cities, "line 1: Cell 2 is “21,540”");
        row("thousands under a header", "city|n\nBeijing|21,540\nRome|2,750\nOslo|1,100\n", cities,
            "line 2: Cell 2 is “21,540”");
        row("thousands among commas", "city,n\nBeijing,21,540\nRome,2,750\n", cities, "line 1: The header has 2 cells");
        row("unknown word for the only number", "Oslo,plenty\nRome,2\nBern,1\n", cities, "line 1: Cell 2");
        row("Chinese mark for the only number", "北京,缺失\n上海,2\n", cities, "line 1: Cell 2");
        row("only row damaged", "Rome,many\n", cities, "line 1: Cell 2");
        row("open quote", good + "4\t\"x\t1\n" + good, orders, "line 3: Cell 2 opens a quotation mark");
        row("workbook", "PK\x03\x04....", orders, "workbook");
        row("GB18030 as UTF-8", good + encoded("GB18030", "4\t成绩\t1\n"), orders,
            "line 3: The line is not UTF-8 text. Set “encoding”");
        row("bad bytes in a line", "a\n\xFF\n", "", "line 2: The line is not UTF-8");
        row("half a character", "a\n\xB3", "encoding = 'GB18030'", "line 2: The line is not GB18030");
        row("UTF-16 without its mark", encoded("UTF-16LE", good), orders, "line 1: The line holds a zero byte");
        row("missing column", "id,price\n1,2\n", orders, "The header has no “item”");
        row("long line", "a\n" + QByteArray(maxLineBytes + 1, 'x') + "\n", "",
            "line 2: The line is over the limit of 1 MiB");
    }

    void namesWhatIsBroken()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, settings);
        QFETCH(QString, expected);
        const QString problem = problemOf(specFor(content, settings));
        QVERIFY2(problem.contains(expected) && problem.contains("数据.csv"), qPrintable(problem.left(400)));
    }

    void takesALineAtTheLimit()
    {
        QCOMPARE(readAll(specFor(QByteArray(maxLineBytes, 'x') + "\r\ny")).size(), maxLineBytes + 6);
    }

    void reportsWhatItSkips()
    {
        const auto input =
            openInput(specFor("Marks\nname,mark,note\nAnn,1,x\n", "columns = ['name: String', 'mark: int']"));
        QCOMPARE(input->notes().size(), 2);
        QCOMPARE(input->notes()[0].text(),
                 "数据.csv: skipped the header in line 2 (name, mark, note) and the title above it.");
        QVERIFY(input->notes()[1].text().contains("3 cells"));
    }

    void readsAFolderByName()
    {
        InputSpec spec = specFor("", "columns = ['n: int']");
        for (const auto &[name, content] :
             {std::pair("b", "n\n2\n"), {"a", "1\n"}, {"c", ""}, {"_SUCCESS", "x"}, {".crc", "x"}})
            test::writeFile(path("in/") + name, content);
        spec.files = {path("in")};
        QCOMPARE(readAll(spec), "1 | 2 | ");
        spec.files = {path("gone")};
        QVERIFY(problemOf(spec).contains("no such data file"));
    }

    void noticesAFileThatShrinks()
    {
        const auto input = openInput(specFor("a\nb\n"));
        test::writeFile(path("数据.csv"), "a\n");
        QVERIFY_THROWS_EXCEPTION(Error, rowsOf(*input->read(0)));
    }

    void cutsByRecords()
    {
        const InputSpec spec = specFor("a,n\nx,1\n\n\"y\nz\",2\n,\nx,3\nx,4\n\n",
                                       "columns = ['a: String', 'n: int']\nrecords_per_map = 2");
        QCOMPARE(readAll(spec, true), "2:x/1 4:y\nz/2 | 7:x/3 8:x/4");
    }

    void cutsBySizeAsHadoop()
    {
        const auto offsets = [&](int lines) {
            const InputSpec spec = specFor(QByteArray("123456789\n").repeated(lines));
            QList<qint64> result;
            for (const LinePlace &start : findSplitStarts(findLayout(listSources(spec).front(), spec), spec, {}, 100))
                result += start.offset;
            return result;
        };
        QCOMPARE(offsets(11), QList<qint64>({0}));
        QCOMPARE(offsets(12), QList<qint64>({0, 110}));
        QCOMPARE(offsets(25), QList<qint64>({0, 110, 210}));
    }

    /// The tables are larger than the reader's buffer, so that line ends and characters fall across its edge.
    void losesNoRowAtAnyCut()
    {
        QRandomGenerator random(1);
        const QStringList cells = {"plain", "上海ਊ", "a,b", "two\nlines", "\"q\"", "😀"};
        for (int round = 0; round < 24; ++round) {
            const char *encoding = std::array{"UTF-8", "UTF-16LE", "GB18030"}[round % 3];
            const char *lineEnd = std::array{"\n", "\r\n", "\r", "\n\n"}[round % 4];
            QString text;
            QStringList expected;
            for (int n = 0; n < 6000; ++n) {
                const QString &cell = cells[random.bounded(round < 12 ? 2 : 6)];
                text += joinCells({cell, QString::number(n)}, ",") + lineEnd;
                expected += cell + '/' + QString::number(n);
            }
            InputSpec spec = specFor(encoded(encoding, text), "columns = ['a: String', 'n: int']");
            spec.encoding = encoding;
            const TableLayout layout = findLayout(listSources(spec).front(), spec);
            std::vector<LinePlace> starts =
                findSplitStarts(layout, spec, {}, 4 * random.bounded(1, round % 2 ? 2000 : 20000) + 400);
            starts.push_back({layout.source.size});
            QStringList rows;
            for (size_t i = 1; i < starts.size(); ++i)
                rows += rowsOf(*newRowReader(layout, spec.columns, starts[i - 1], starts[i].offset));
            QCOMPARE(rows, expected);
        }
    }

    void countsLinesBeforeALaterSplit()
    {
        const InputSpec spec = specFor(QByteArray("1234\r\n").repeated(50));
        const TableLayout layout = findLayout(listSources(spec).front(), spec);
        const LinePlace second = findSplitStarts(layout, spec, {}, 100).at(1);
        QCOMPARE(rowsOf(*newRowReader(layout, {}, second, second.offset + 6), true), {"18:<1234>"});
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "input_test.moc"
