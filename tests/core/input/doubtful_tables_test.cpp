// Tables that could be misread. Each is read rightly or refused, and the setting that the message names settles it.

#include "core/job/job_file.h"
#include "tests/core/support/files.h"
#include "tests/core/support/table_fixture.h"

#include <QRegularExpression>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QByteArray words = "columns = ['name: String', 'city: String']\n";
const QByteArray amounts = "columns = ['city: String', 'n: int']\n";
const QByteArray money = "columns = ['city: String', 'n: double']\n";
const QByteArray marks = "columns = ['name: String', 'a: int', 'b: int']\n";

/// The rows, or the error from its line on.
QString outcomeOf(const InputSpec &spec)
{
    const QString problem = problemOf(spec);
    return problem.startsWith("No error") ? readAll(spec) : problem.mid(problem.indexOf("line "));
}

bool matches(const QString &outcome, const QString &expected)
{
    return expected.startsWith("line ")
               ? outcome.startsWith(expected.section('*', 0, 0)) && outcome.contains(expected.section('*', 1))
               : outcome == expected;
}

} // namespace

class DoubtfulTablesTest : public QObject, TableFixture {
    Q_OBJECT

    void checkRow() const
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, settings);
        QFETCH(QString, expected);
        const QString outcome = outcomeOf(specFor(content, settings));
        QVERIFY2(matches(outcome, expected), qPrintable(outcome.left(400)));
    }

private slots:
    void knownFaults_data()
    {
        QTest::addColumn<QString>("expected");
        const auto fault = [](const char *name, const QString &expected) { QTest::newRow(name) << expected; };
        fault("thousands-with-commas", "line 1: The row “Oslo,1,234”*add \"_\"");
        fault("thousands-or-decimal-comma", "line 2: Cell 2*“decimal_mark”");
        fault("headers-swapped", "张三/90/10 李四/80/20 | 王五/70/30 赵六/60/40");
        fault("headers-differ", "line 1: The headings here (Town, Quantity, Unit cost) differ");
        fault("first-row-lost", "Ada/Main Street Ben/12 High St Cy/3 Low Rd Di/7 Oak Ave");
        fault("first-row-damaged", "line 1: Cell 2*not a number");
        fault("title-over-text-header", "Ada/Oslo Ben/Rome");
        fault("header-repeated", "Ada/Oslo Ben/Rome Cy/Bern");
        fault("ditto-marks", "line 3: Cell 2 is a quotation mark alone");
        fault("total-in-second-column", "line 5: The row “4,Total,60”*“totals”");
        fault("total-rounded", "line 5: The row “Total,61.00”");
        fault("total-spaced", "line 5: The row “合 计,60”");
        fault("total-subtotal", "line 4: The row “Oslo Total,40”");
        fault("total-then-average", "line 5: The row “Total,60”");
        fault("total-without-label", "line 5: The row “,60”");
        fault("header-without-columns", "<east,4> <west,5> <east,5>");
    }

    void knownFaults()
    {
        QFETCH(QString, expected);
        const QString folder = sourcePath("tests/faults/tables/") + QTest::currentDataTag();
        InputSpec spec = loadJob(folder + "/job.toml").input;
        QVERIFY2(matches(outcomeOf(spec), expected), qPrintable(outcomeOf(spec)));
        if (folder.contains("/total-")) {
            spec.totals = TotalRows::Skip;
            const QStringList rows = rowsOf(*openInput(spec)->read(0));
            QCOMPARE(rows.size(), 3);
            QCOMPARE(rows.filter(QRegularExpression("(Oslo|Rome)/[123]0")), rows);
        }
    }

    void explainsBackslashesInAPath()
    {
        const QByteArray job = readFile(sourcePath("tests/faults/tables/windows-path/job.toml"));
        for (const char *file : {R"(C:\Users\me\words.txt)", R"(C:\temp\new.txt)", R"(d:\data\x.txt)", R"(d:\x)"}) {
            try {
                parseJob(QByteArray(job).replace(R"(C:\Users\me\words.txt)", file), "job.toml");
                QFAIL(file);
            } catch (const Error &error) {
                QVERIFY2(error.text().contains("single quotes") && error.location.line == 4, qPrintable(error.text()));
            }
        }
    }

    void headers_data()
    {
        addColumns();
        row("distinct words over numbers", "学生,语文,数学\n张三,1,2\n", marks, "张三/1/2");
        row("any word over one column", "Fruit,Crates\nPear,1\n", amounts, "Pear/1");
        row("titles", "Marks,,\nExported,2024-05-01,\n\nPupil,Art,Music\nAnn,1,2\n", marks, "Ann/1/2");
        row("full title over some names", "Class list,Spring\ncity,crates\nOslo,1\n", amounts, "Oslo/1");
        row("full title over other words", "Class list,Spring\nTown,Crates\nOslo,1\n", amounts,
            "line 2: Cell 2*set “title_rows” to 1");
        row("... settled", "Class list,Spring\nTown,Crates\nOslo,1\n", amounts + "title_rows = 1", "Oslo/1");
        row("title without a header", "Marks\nAnn,1,2\nBo,3,4\n", marks, "line 1: The row*set “title_rows” to 1");
        row("... skipped", "\"Marks\n\nAnn,1,2\nBo,3,4\n", marks + "title_rows = 1", "Ann/1/2 Bo/3/4");
        row("one word twice", "Ann,ill,ill\nBo,1,2\n", marks, "line 1: Cell 2");
        row("name met again", "Ann,ill,away\nBo,1,2\nAnn,3,4\n", marks, "line 1: Cell 2");
        row("two damaged rows", "Ann,ill,ill\nBo,late,away\nCy,1,2\n", marks, "line 1: Cell 2");
        row("some names over words", "name,town\nAda,Oslo\n", words, "line 1: The row*“header”");
        row("... a header", "name,town\nAda,Oslo\n", words + "header = true", "Ada/Oslo");
        row("... a record", "name,town\nAda,Oslo\n", words + "header = false", "name/town Ada/Oslo");
        row("word over ids", "学号,姓名\n01,x\n02,y\n", words, "line 1: The row*“header”");
        row("years", "name,2023,2024\nAda,1,2\n", marks, "line 1: The row*“header”");
        row("records over a header", "Ada,Oslo\nBen,Rome\nname,city\nCy,Bern\n", words, "line 3:*“title_rows” to 2");
        row("a number over a header", "Oslo,1\ncity,n\nRome,2\n", amounts, "line 2:*“title_rows” to 1");
        row("header of another file", "Marks,Spring\nname,city\nAda,Oslo\n", words + "header = true\ntitle_rows = 0",
            "line 2:*“title_rows” to 1");
        row("title of another file", "name,city\nAda,Oslo\nBen,Rome\n", words + "header = true\ntitle_rows = 1",
            "line 1:*“title_rows” to 0");
        row("wide row over words", "My class list\nAda Oslo\nBen Rome\n", words + "header = true",
            "line 1:*“title_rows”");
        row("again over numbers", "city,n\nOslo,1\n\xEF\xBB\xBF\"City\", N\nRome,2\n", amounts, "Oslo/1 Rome/2");
        row("again under a title", "Staff,\nname,city\nAda,Oslo\nGuests,\nname,city\nBen,Rome\n", words,
            "line 4:*title of another table");
        row("signs as headings", "Pupil,#,%\nAnn,1,2\n", marks, "Ann/1/2");
        row("again in another order", "name,city\nAda,Oslo\ncity,name\nRome,Ben\n", words, "line 3:*another order");
        row("again, or a word", "word\na\nword\n", "columns = ['word: String']", "line 3:*“title_rows” to 1");
        row("the column's name far down", "a\nb\nc\nword\n", "columns = ['word: String']", "a b c word");
        row("not counted as a record", "city,n\na,1\ncity,n\nb,2\nc,7\n", amounts + "records_per_map = 2",
            "a/1 b/2 | c/7");
        row("whole lines", "Title\n\nh\na\nh\n\nb\n", "header = true\ntitle_rows = 1", "<a> <> <b>");
        row("a cell that starts on a new line", "Ada,\"\nOslo\n\"\n", words, "Ada/\nOslo\n");
    }
    void headers() { checkRow(); }

    void numbers_data()
    {
        addColumns();
        const QByteArray either = "Oslo;1,234\nRome;980\n";
        row("thousands", either, money + "decimal_mark = '.'", "Oslo/1234.0 Rome/980.0");
        row("fraction", either, money + "decimal_mark = ','", "Oslo/1.234 Rome/980.0");
        row("shown by another cell", either + "Bern;2,5\n", money, "Oslo/1.234 Rome/980.0 Bern/2.5");
        row("points throughout", "a;1.234\nb;2.500\nc;12.000\nd;3.100\n", money, "line 1:*“decimal_mark”");
        row("whole numbers", "a;1.234.567\nb;12 €\n", amounts + "decimal_mark = ','", "a/1234567 b/12");
        row("money", "a\t-$1,200.50\nb\t¥3\nc\t7元\n", money + "decimal_mark = '.'", "a/-1200.5 b/3.0 c/7.0");
        row("money unasked", "a\t$5\n", money, "line 1:*“decimal_mark”");
        row("the other mark", "a\t1.5\n", money + "decimal_mark = ','", "line 1:*does not have the decimal mark");
        row("groups of two", "a\t1,23\n", money + "decimal_mark = '.'", "line 1: Cell 2");
        row("decimal comma among commas", "Oslo,1,5\nRome,2,25\n", money, "line 1: The row “Oslo,1,5”");
        row("the only column", "1,5\n2,25\n", "columns = ['x: double']\ndecimal_mark = ','", "1.5 2.25");
        row("padded header", "city,n,\nOslo,1,234\n", amounts, "line 1: The header has 2 cells");
    }
    void numbers() { checkRow(); }

    void totals_data()
    {
        addColumns();
        const QByteArray rows = "Oslo,10\nRome,25\n";
        for (const char *label : {"TOTAL:", "total", "Total sales", "Summe", "总计", "小計", "Итого", ""})
            row(*label ? label : "no label", rows + label + ",35\nBern,4\n", amounts, "line 3:*“totals”");
        row("kept", rows + "Total,35\n", amounts + "totals = 'keep'", "Oslo/10 Rome/25 Total/35");
        row("out of date", rows + "Total,90\n", amounts, "line 3:*“totals”");
        row("mean", rows + "Bern,25\n平均分,20\n", amounts, "line 4:*“totals”");
        row("on top", "Total,35\n" + rows, amounts, "line 1:*“totals”");
        row("under one row", "Oslo,10\nOslo 汇总,10\nRome,3\n", amounts, "line 2:*“totals”");
        row("in a skipped column", rows + "Total,35\n", "columns = ['city: String', '_']", "line 3:*“totals”");
        row("label over a number", "1,10\n2,25\nTotal,35\n", "columns = ['no: int', 'n: int']\ntotals = 'skip'",
            "1/10 2/25");
        row("unknown label", rows + "Bern,30\nRiga,44\nGraz,51\nYhteensä,160\n", amounts, "line 6:*“totals”");
        row("far down", QByteArray("a,1\n").repeated(3'000'000) + "Total,3000000\n", amounts, "line 3000001:*“totals”");
        row("of zero", "a,5\nb,-7\nc,2\nTotal,0\n", amounts, "line 4:*“totals”");
        const QByteArray statistics = "平均分,17.5\n最高分,25\nMin:,10\nCount,2\n";
        row("statistics", rows + statistics, amounts, "line 3:*“totals”");
        row("extremes", rows + "Max,25\nMin,10\n", amounts, "line 3:*“totals”");
        row("statistics of each part", rows + statistics + "a,1\nb,3\nTotal,4\nMax,3\n", amounts + "totals = 'skip'",
            "Oslo/10 Rome/25 a/1 b/3");
        row("people called Min and Max", rows + "Min,35\nMax,90\n", amounts, "Oslo/10 Rome/25 Min/35 Max/90");
        row("... among totals", rows + "Max,7\nTotal,42\n", amounts + "totals = 'skip'", "Oslo/10 Rome/25 Max/7");
        row("a sum by chance", rows + "Bern,35\n", amounts, "Oslo/10 Rome/25 Bern/35");
        row("a company", rows + "Total,12\n", amounts, "Oslo/10 Rome/25 Total/12");
        row("words", "all,1\nsum,1\nthe,9\ntotal,4\n", amounts, "all/1 sum/1 the/9 total/4");
        row("a third row without a name", "1,Ann,5\n2,Bo,6\n3,,9\n", "columns = ['no: int', 'name: String', 'n: int']",
            "1/Ann/5 2/Bo/6 3//9");
        row("a film among totals", rows + "Total Recall,7\nTotal,42\nAverage,14\n", amounts + "totals = 'skip'",
            "Oslo/10 Rome/25 Total Recall/7");
    }
    void totals() { checkRow(); }

    void findsTheHeaderAgainInALargeFile()
    {
        const QByteArray half = "name,city\n" + QByteArray("Ada Lovelace,Oslo\n").repeated(300'000);
        const auto input = openInput(specFor(half + half, words));
        QCOMPARE(input->notes().back().text(), "数据.csv: skipped the header again in line 300002.");
    }

    void matchesFilesByTheirHeadings()
    {
        const auto read = [&](const QByteArray &first, const QByteArray &second, const QByteArray &settings) {
            InputSpec spec = specFor(first, settings);
            spec.files += writeFile(path("second.csv"), second);
            return outcomeOf(spec);
        };
        const QByteArray first = "Pupil,Art,Music\nAnn,1,2\n";
        QCOMPARE(read(first, "music;Note;PUPIL;Art\n4;x;Bo;3\n", marks), "Ann/1/2 | Bo/3/4");
        QCOMPARE(read(first, "Bo,3,4\n", marks), "Ann/1/2 | Bo/3/4");
        QCOMPARE(read(",Art,Music\nAnn,1,2\n", ",Art,Music\nBo,3,4\n", marks), "Ann/1/2 | Bo/3/4");
        QCOMPARE(read("Pupil,Town\nAnn,Oslo\n", "Town,Pupil\nRome,Bo\n", words + "header = true"),
                 "Ann/Oslo | Bo/Rome");
        QVERIFY(read(first, "Pupil,Art,Sport\nBo,3,4\n", marks).contains("differ from those of 数据.csv"));
        QVERIFY(read(first, "name,a,b\nBo,3,4\n", marks).contains("differ from those of 数据.csv"));
        QVERIFY(read("name,b,a\nAnn,1,2\n", "Bo,3,4\n", marks).contains("Give this file a header too"));
    }

    void reportsTheRowsThatItLeavesOut()
    {
        const auto input =
            openInput(specFor("Sales\na,1\nb,4\nTotal,5\nAverage,2\n", amounts + "totals = 'skip'\ntitle_rows = 1"));
        QCOMPARE(input->notes().size(), 2);
        QCOMPARE(input->notes()[0].text(), "数据.csv: skipped the title, up to line 1.");
        QCOMPARE(input->notes()[1].text(), "数据.csv: left out 2 rows of totals, the first in line 4.");
    }

    void savesTheSettingsAsFormat2()
    {
        Job job = loadJob(sourcePath("tests/faults/tables/total-spaced/job.toml"));
        QVERIFY(jobToToml(job, path("job.toml")).startsWith("format = 1\n"));
        job.input.titleRows = 0;
        job.input.decimalMark = ",";
        job.input.totals = TotalRows::Skip;
        const QByteArray toml = jobToToml(job, path("job.toml"));
        QVERIFY(toml.startsWith("format = 2\n") && parseJob(toml, path("job.toml")) == job);
    }
};

QTEST_GUILESS_MAIN(DoubtfulTablesTest)
#include "doubtful_tables_test.moc"
