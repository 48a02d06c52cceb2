#include "core/job/job_file.h"
#include "core/trace/queries.h"
#include "core/worksheet/class_list.h"
#include "core/worksheet/ties.h"
#include "core/worksheet/worksheet.h"
#include "tests/app/support/command_desk.h"
#include "tests/app/support/window_fixture.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QString textOfPdf(const QString &path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished(-1);
    return QString::fromUtf8(reader.readAllStandardOutput());
}

QStringList pagesOf(const QString &path)
{
    return textOfPdf(path).split('\f', Qt::SkipEmptyParts);
}

/// The groups of each line that matches, once its runs of spaces are single ones.
QList<QStringList> rowsMatching(const QString &text, const QString &pattern)
{
    QList<QStringList> rows;
    for (const QString &line : text.split('\n')) {
        const auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line.simplified());
        if (match.hasMatch())
            rows += match.capturedTexts().mid(1);
    }
    return rows;
}

QString quoted(const QString &relative)
{
    return '"' + sourcePath(relative) + '"';
}

QStringList outputOf(const Worksheet &sheet)
{
    QStringList lines;
    for (const OutputFileView &file : outputFilesOf(*sheet.trace)) {
        for (const TracedOutputLine *line : file.lines)
            lines += line->text;
    }
    return lines;
}

/// A record as a student reads it from a sheet.
struct Printed {
    int partition;
    int key;
    int tie;
    QString number;
    int map;
    QString value;

    auto operator<=>(const Printed &other) const
    {
        return std::tuple(partition, -key, tie) <=> std::tuple(other.partition, -other.key, other.tie);
    }
    bool operator==(const Printed &) const = default;
};

/// Its output depends on the order of ties.
const QByteArray listingJob = "format = 1\n[input]\nfiles = ['data.txt']\ncolumns = ['n: int', 'word: String']\n"
                              "[map]\nkey = ['n: IntWritable']\nvalue = ['word: Text']\n[sort]\nby = ['n desc']\n"
                              "[partition]\nreducers = 2\nby = ['n']\n[reduce]\n"
                              "java = 'String all = \"\"; for (Text v : values) all += v; write(key, all);'\n";

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetWorkedFromItsTextAgreesWithItsKey_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("seed %d", seed) << seed;
    }
    void aSheetWorkedFromItsTextAgreesWithItsKey()
    {
        QFETCH(int, seed);
        CommandDesk desk;
        desk.write("job.toml", listingJob);
        desk.write("data.txt", "-7\ta\n4\tb\n9\tc\n12\td\n4\te\n15\tf\n-2\tg\n");
        QVERIFY2(desk.run(QString("worksheet job.toml -o s.pdf --records 30 --seed %1").arg(seed)) == 0,
                 qPrintable(desk.messages));
        const QString sheet = textOfPdf(desk.path("s.pdf"));
        QVERIFY(sheet.contains("n, descending") && sheet.contains("all += v") && sheet.contains("lower tie number"));
        QVERIFY(rowsMatching(sheet, "part-r-\\d+ .*").isEmpty());

        std::vector<Printed> records;
        for (const QStringList &row : rowsMatching(sheet, R"((#\d+) (\d) (-?\d+) (\w) (\d+) (\d+))"))
            records.push_back({row[5].toInt() % 2, row[2].toInt(), row[4].toInt(), row[0], row[1].toInt(), row[3]});
        QVERIFY(records.size() >= 29 && records.size() <= 31);
        QList<QStringList> partitions;
        for (const Printed &record : records)
            partitions += QStringList{record.number, QString::number(record.partition)};
        std::ranges::sort(records);
        const int map = rowsMatching(sheet, R"(Write the records of MapTask (\d).*)").at(0).at(0).toInt();
        QList<QStringList> spill;
        QList<QStringList> groups;
        QList<QStringList> output;
        for (const Printed &record : records) {
            const QStringList start = {QString::number(record.partition), QString::number(record.key), ""};
            if (record.map == map)
                spill += QStringList{start[0], record.number};
            if (groups.isEmpty() || groups.last()[1] != start[1]) {
                groups += start;
                output += start;
            }
            groups.last()[2] += (groups.last()[2].isEmpty() ? "" : ", ") + record.number;
            output.last()[2] += record.value;
        }
        const QString key = textOfPdf(desk.path("s-key.pdf"));
        QCOMPARE(rowsMatching(key, R"((#\d+) .* P(\d))"), partitions);
        QCOMPARE(rowsMatching(key, R"(P(\d) (#\d+) -?\d+)"), spill);
        QCOMPARE(rowsMatching(key, R"((\d) (-?\d+) (#.*))"), groups);
        QCOMPARE(rowsMatching(key, R"(part-r-0000(\d) (-?\d+) (\w+))"), output);
    }

    void eachStudentGetsOtherDataThatExercisesTheJob_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *name : {"secondary-sort", "simple-sort", "dearest-item", "phones-by-traffic", "word-count",
                                 "projects/order-join/job", "projects/word-ranking/job"})
            QTest::newRow(name) << sourcePath(QString("sample-data/%1.toml").arg(name));
    }
    void eachStudentGetsOtherDataThatExercisesTheJob()
    {
        QFETCH(QString, file);
        const WorksheetSet set = makeWorksheets(loadJob(file), {.students = QStringList(8, "Namesake")});
        QCOMPARE(set.sheets.size(), 8U);
        QVERIFY(set.notes.empty());
        QSet<QStringList> outputs;
        for (const Worksheet &sheet : set.sheets) {
            const Trace &trace = *sheet.trace;
            QVERIFY(std::abs(std::ssize(mappedRecordsOf(trace)) - 12) <= 1);
            const Counters &counters = trace.steps.back().counters;
            QVERIFY(counters[Counter::ReduceInputGroups] >= 2);
            QVERIFY(counters[Counter::ReduceInputGroups] < counters[Counter::MapOutputRecords]);
            QVERIFY(std::ranges::all_of(trace.maps, [](const TracedMap &map) { return map.spills.size() <= 1; }));
            outputs.insert(outputOf(sheet));
        }
        QCOMPARE(outputs.size(), 8);
    }

    void theSeedAndTheNameSettleASheet()
    {
        const Job job = loadJob(sourcePath("sample-data/phones-by-traffic.toml"));
        const Worksheet alone = makeWorksheets(job, {.students = {"张三"}}).sheets[0];
        QCOMPARE(outputOf(makeWorksheets(job, {.students = {"李四", "张三"}}).sheets[1]), outputOf(alone));
        QVERIFY(outputOf(makeWorksheets(job, {.students = {"张三"}, .seed = 2}).sheets[0]) != outputOf(alone));
        QVERIFY(!tiesOf(*alone.trace).empty());
        for (const QString &row : alone.input[0].rows)
            QCOMPARE(row.section('\t', 1, 1).toInt() + row.section('\t', 2, 2).toInt(), row.section('\t', 3).toInt());
    }

    void aSheetHasWhatItsAnswersDependOn_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QStringList>("needed");
        QTest::newRow("a project's classes") << "sample-data/projects/secondary-sort/job.toml"
                                             << QStringList{"getPartition", "compareTo", "FirstGrouping.java"};
        QTest::newRow("hashes for Java") << "tests/conformance/student-words-hash-partitioner/job.toml"
                                         << QStringList{"String.hashCode()", "Text.hashCode()"};
        QTest::newRow("split points") << "tests/conformance/course-total-order/job.toml"
                                      << QStringList{"with the split points", "number of split points"};
        QTest::newRow("partitions that cannot be worked out")
            << "tests/projects/stage4-total-order/job.toml" << QStringList{" P1 ", "1. A spill"};
        QTest::newRow("a cached file") << "tests/projects/stage3-cache-file-join/job.toml"
                                       << QStringList{"01 梅园", "addCacheFile"};
        QTest::newRow("packed input") << "tests/projects/stage4-chained-gzip/job.toml" << QStringList{"#1 "};
        QTest::newRow("a combiner") << "sample-data/word-count.toml" << QStringList{"what the combiner emits"};
        QTest::newRow("no reducers") << "tests/projects/stage1-map-only-cleaning/job.toml"
                                     << QStringList{"void map(", "is a tab", "part-m-00000"};
    }
    void aSheetHasWhatItsAnswersDependOn()
    {
        QFETCH(QString, job);
        QFETCH(QStringList, needed);
        CommandDesk desk;
        QVERIFY2(desk.run("worksheet -o s.pdf " + quoted(job)) == 0, qPrintable(desk.messages));
        const QString sheet = textOfPdf(desk.path("s.pdf")).simplified();
        for (const QString &text : needed)
            QVERIFY2(sheet.contains(text), qPrintable(text));
    }

    void readsAClassList_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("students");
        const auto row = [](const char *name, const QByteArray &content, const QStringList &students) {
            QTest::newRow(name) << content << students;
        };
        row("names with spaces", "Ann Lee\r\n\r\n Bo  van Dam \r\nAnn Lee", {"Ann Lee", "Bo van Dam", "Ann Lee"});
        row("no header", "007,张三\n008,李四\n", {"007 张三", "008 李四"});
        row("Excel",
            "\xEF\xBB\xBF"
            "一班名单,,,\n序号,学号,姓 名,成绩\n1,007,张三,59\n,,,\n2,,李四,80\n序号,学号,姓 名,成绩\n3,009,,\n",
            {"007 张三", "李四", "009"});
        row("GBK", "\xD0\xD5\xC3\xFB\r\n\xD5\xC5\xC8\xFD\r\n", {"张三"});
        row("UTF-16", QByteArray("\xFF\xFE\x20\x5F\x09\x4E\n\0", 8), {"张三"});
        row("quotes", "Student ID;Name;Email\n1;\"Lee; Ann\";a@b\n", {"1 Lee; Ann"});
        row("a comma in a name", "Name\nLee, Ann\nDam, Bo\n", {"Lee Ann", "Dam Bo"});
        row("two blocks", "学号,姓名,学号,姓名\n1,甲,3,丙\n2,乙,,\n", {"1 甲", "2 乙", "3 丙"});
        row("spaces", "学号 姓名\n1 甲\n2 乙\n", {"1 甲", "2 乙"});
        row("a title over one column", "学生名单\n姓名\n甲\n", {"甲"});
        row("a title over two", "学生名单,\n学号,姓名\n1,甲\n", {"1 甲"});
        row("an unknown heading", "ID,Nom\n1,Ann\n", {"1 Ann"});
        row("one line", "甲、乙、丙", {"甲", "乙", "丙"});
        row("a late heading word", "Ann\nName\nBo\n", {"Ann", "Name", "Bo"});
        row("a column of roles", "Ann,Student\nBo,Student\n", {"Ann Student", "Bo Student"});
    }
    void readsAClassList()
    {
        QFETCH(QByteArray, content);
        QFETCH(QStringList, students);
        const QTemporaryDir folder;
        QCOMPARE(readClassList(writeFile(folder.filePath("class.csv"), content)).students, students);
    }

    void everyLeafHasOneStudentsName()
    {
        CommandDesk desk;
        const QStringList names = {"<b>%1 & %2</b>", "=1+1", "方文 用", "方文 用"};
        desk.write("class.txt", names.join('\n').toUtf8());
        QCOMPARE(desk.run("worksheet -o s.pdf --class class.txt " + quoted("sample-data/dearest-item.toml")), 0);
        QVERIFY(desk.messages.contains("more than once"));
        for (const QString file : {"s.pdf", "s-key.pdf"}) {
            QStringList owners;
            for (const QString &page : pagesOf(desk.path(file)))
                owners += page.trimmed().section('\n', 0, 0).simplified();
            for (qsizetype page = 0; file == "s.pdf" && page < owners.size(); page += 2)
                QCOMPARE(owners.value(page + 1), owners[page]);
            owners.removeDuplicates();
            QCOMPARE(owners.size(), names.size());
            for (qsizetype index = 0; index < names.size(); ++index)
                QCOMPARE(owners[index], QString("Sheet %1 · ").arg(index + 1) + names[index]);
        }
    }

    void refusesAndWritesNothing_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("-o s.txt") << "must end in .pdf";
        QTest::newRow("-o s.pdf --key ./s.pdf") << "two different files";
        QTest::newRow("-o old.pdf") << "old-key.pdf";
        QTest::newRow("-o s.pdf --sheets 0") << "from 1 to 1000";
        QTest::newRow("-o s.pdf --seed x") << "--seed takes a number";
        QTest::newRow("-o s.pdf --class none.csv") << "no such";
        QTest::newRow("-o s.pdf --class header.csv") << "names no student";
        QTest::newRow("-o s.pdf --class latin.csv") << "windows-1252 “Müller”";
        QTest::newRow("-o s.pdf --class book.xlsx") << "save the sheet as CSV";
        QTest::newRow("-o s.pdf --input empty.txt") << "no rows";
    }
    void refusesAndWritesNothing()
    {
        QFETCH(QString, reason);
        CommandDesk desk;
        desk.write("old-key.pdf", "mine");
        desk.write("header.csv", "学号,姓名\n");
        desk.write("latin.csv", "M\xFCller\n");
        desk.write("book.xlsx", "PK\x03\x04");
        desk.write("empty.txt", "");
        const QStringList before = desk.entries();
        QCOMPARE(desk.run("worksheet " + quoted("sample-data/simple-sort.toml") + ' ' + QTest::currentDataTag()), 2);
        QVERIFY2(desk.messages.contains(reason), qPrintable(desk.messages));
        QCOMPARE(desk.entries(), before);
    }

    void theDialogShowsTheClassAndMakesItsSheets()
    {
        const WindowFixture app;
        app.find<QAction>("worksheets")->trigger();
        QVERIFY(QTest::qWaitForWindowExposed(app.find<QDialog>("worksheetDialog")));
        auto *start = app.find<QPushButton>("worksheetStart");
        app.find<QLineEdit>("worksheetPath")->setText(app.path("week3"));
        app.find<QLineEdit>("worksheetClass")->setText(app.path("none.csv"));
        QVERIFY(!start->isEnabled());
        app.find<QLineEdit>("worksheetClass")->setText(writeFile(app.path("class.csv"), "Name\nAnn\nBo\n"));
        QCOMPARE(app.find<QListWidget>("worksheetStudents")->count(), 2);

        QTest::mouseClick(start, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(start->isEnabled(), 120000);
        QVERIFY(app.find<QLabel>("worksheetNotice")->text().contains("week3-key.pdf"));
        for (const char *file : {"week3.pdf", "week3-key.pdf"})
            QCOMPARE(rowsMatching(textOfPdf(app.path(file)), "Name: (.*)"), (QList<QStringList>{{"Ann"}, {"Bo"}}));
    }
};

QTEST_MAIN(WorksheetTest)
#include "worksheet_test.moc"
