#include "core/export/export.h"
#include "core/export/table/table_writer.h"
#include "core/job/job_file.h"
#include "tests/core/support/conformance_jobs.h"
#include "tests/core/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QByteArray bom = "\xEF\xBB\xBF";

/// A job that prints one line for its one record.
Job jobThatWrites(const QByteArray &arguments, const QByteArray &more = {})
{
    return parseJob("format = 1\n[input]\ntext = '1'\ncolumns = ['n: int']\n[map]\nkey = ['n: int']\n"
                    "[reduce]\njava = '''write(" +
                        arguments + ");'''\n" + more,
                    "job.toml");
}

QByteArray unzipped(const QString &workbook, const QString &entry)
{
    QProcess unzip;
    unzip.start("unzip", {"-p", workbook, entry});
    unzip.waitForFinished();
    return unzip.readAllStandardOutput();
}

/// A sheet's cells by address: "n:2" for a number, "t:text" for text and "f:" for a formula.
QMap<QString, QString> cellsOf(const QString &workbook, int sheet)
{
    QMap<QString, QString> cells;
    QXmlStreamReader xml(unzipped(workbook, QString("xl/worksheets/sheet%1.xml").arg(sheet)));
    QString address;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString kind = xml.name().toString();
        if (kind == "c")
            address = xml.attributes().value("r").toString();
        else if (kind == "v" || kind == "t" || kind == "f")
            cells[address] += (kind == "v" ? "n" : kind) + ':' + xml.readElementText();
    }
    return xml.hasError() ? QMap<QString, QString>{{"error", xml.errorString()}} : cells;
}

QString textOf(const std::vector<Message> &notes)
{
    QString text;
    for (const Message &note : notes)
        text += note.text() + '\n';
    return text;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList entries() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    static QString refusal(const Job &job, ExportFormat format, const Destination &destination,
                           const JobOptions &options = {})
    {
        try {
            exportJob(job, format, destination, options);
        } catch (const Error &error) {
            return error.text();
        }
        return {};
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void cellsKeepTheirMeaning_data()
    {
        QTest::addColumn<QByteArray>("java");
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("xlsx");
        QTest::addColumn<QByteArray>("json");
        const auto row = [](const char *java, const char *csv, const char *xlsx, const char *json) {
            QTest::newRow(java) << QByteArray(java) << QByteArray(csv) << QString(xlsx) << QByteArray(json);
        };
        row("-2", "-2", "n:-2", "-2");
        row("222.8", "222.8", "n:222.8", "222.8");
        row("-1e-7", "-1.0E-7", "n:-1E-07", "-1.0E-7");
        row("13726230503L", "13726230503", "n:13726230503", "13726230503");
        row("9007199254740993L", "9007199254740993", "t:9007199254740993", "9007199254740993");
        row("0.0 / 0", "NaN", "t:NaN", R"("NaN")");
        row("-1.0 / 0", "'-Infinity", "t:-Infinity", R"("-Infinity")");
        row("Double.MAX_VALUE", "1.7976931348623157E308", "t:1.7976931348623157E308", "1.7976931348623157E308");
        row(R"("0000001")", "0000001", "t:0000001", R"("0000001")");
        row(R"("-2")", "-2", "t:-2", R"("-2")");
        row(R"("=1+1")", "'=1+1", "t:=1+1", R"("=1+1")");
        row(R"(" =1+1")", R"("' =1+1")", "t: =1+1", R"(" =1+1")");
        row(R"("-2+3")", "'-2+3", "t:-2+3", R"("-2+3")");
        row(R"("+86138")", "'+86138", "t:+86138", R"("+86138")");
        row(R"("@A1")", "'@A1", "t:@A1", R"("@A1")");
        row(R"("张三😀")", "张三😀", "t:张三😀", R"("张三😀")");
        row("\"a,\\\"b\\\"\\nc\"", "\"a,\"\"b\"\"\nc\"", "t:a,\"b\"\nc", "\"a,\\\"b\\\"\\nc\"");
        row(R"("<r>&</r>")", "<r>&</r>", "t:<r>&</r>", R"("<r>&</r>")");
        row(R"("a\1_x0041_")", "a\1_x0041_", "t:a_x0001__x005F_x0041_", R"("a\u0001_x0041_")");
        row(R"("")", R"("")", "", R"("")");
    }

    void cellsKeepTheirMeaning()
    {
        QFETCH(QByteArray, java);
        QFETCH(QByteArray, csv);
        QFETCH(QByteArray, json);
        const Job job = jobThatWrites(java);
        exportJob(job, ExportFormat::Csv, {path("a.csv")});
        exportJob(job, ExportFormat::Xlsx, {path("a.xlsx")});
        exportJob(job, ExportFormat::Json, {path("a.json")});
        QCOMPARE(readFile(path("a.csv")), bom + csv + "\r\n");
        QTEST(cellsOf(path("a.xlsx"), 1).values().join('|'), "xlsx");
        QCOMPARE(readFile(path("a.json")).split('\n').at(3), '[' + json + ']');
        QVERIFY(QJsonDocument::fromJson(readFile(path("a.json"))).isObject());
    }

    void joinedTextIsCutAtTabsUnlessTheHeadingsFit()
    {
        const QByteArray joined = R"("007\t12\t0.5", 3)";
        exportJob(jobThatWrites(joined), ExportFormat::Xlsx, {path("a.xlsx")});
        QCOMPARE(cellsOf(path("a.xlsx"), 1).values(), QStringList({"t:007", "n:12", "n:0.5", "n:3"}));
        exportJob(jobThatWrites(joined, "columns = ['=a', 'b']"), ExportFormat::Csv, {path("a.csv")});
        QCOMPARE(readFile(path("a.csv")), bom + "'=a,b\r\n\"007\t12\t0.5\",3\r\n");
    }

    void fieldsGiveTheHeadings()
    {
        exportJob(conformanceJob("engine-doubles"), ExportFormat::Csv, {path("a.csv")});
        QVERIFY(readFile(path("a.csv")).startsWith(bom + "x,f\r\n"));
    }

    void everyFormatHoldsWhatHadoopGave()
    {
        const Job job = conformanceJob("course-word-count");
        const QString expected = sourcePath("tests/conformance/course-word-count/expected/");
        const auto json = [](const QString &file) { return QJsonDocument::fromJson(readFile(file)).object(); };
        const QByteArray first = readFile(expected + "part-r-00000");
        const QByteArray second = readFile(expected + "part-r-00001");
        exportJob(job, ExportFormat::Parts, {path("parts")});
        QCOMPARE(readFile(path("parts/part-r-00001")), second);
        exportJob(job, ExportFormat::Counters, {path("counters.json")});
        QCOMPARE(json(path("counters.json")), json(expected + "counters.json"));
        exportJob(job, ExportFormat::Stages, {path("stages.json")});
        QCOMPARE(json(path("stages.json")), json(expected + "stages.json"));
        exportJob(job, ExportFormat::Csv, {path("new/a.csv")});
        QCOMPARE(readFile(path("new/a.csv")),
                 bom + QByteArray(first + second).replace('\t', ',').replace('\n', "\r\n"));
        exportJob(job, ExportFormat::Json, {path("a.json")});
        const QJsonObject result = json(path("a.json"));
        QCOMPARE(result["counters"].toObject(), json(expected + "counters.json"));
        QCOMPARE(result["rows_per_reducer"].toArray(), QJsonArray({first.count('\n'), second.count('\n')}));
        QCOMPARE(result["rows"].toArray().size(), (first + second).count('\n'));
        exportJob(job, ExportFormat::Xlsx, {path("a.xlsx")});
        QCOMPARE(cellsOf(path("a.xlsx"), 2)["A12"], "t:REDUCE_OUTPUT_RECORDS");
        QCOMPARE(cellsOf(path("a.xlsx"), 2)["B12"], QString("n:%1").arg((first + second).count('\n')));
    }

    void rowsBeyondASheetGoToTheNext()
    {
        const auto table = openXlsx({path("a.xlsx"), "a.xlsx"}, {"n"}, 3);
        for (const std::string_view number : {"1", "2", "3", "4", "5"})
            table->addRow(std::array{TableCell{number, true}});
        QVERIFY(textOf(table->finish({})).contains("3 sheets"));
        QCOMPARE(cellsOf(path("a.xlsx"), 1).values(), QStringList({"t:n", "n:1", "n:2"}));
        QCOMPARE(cellsOf(path("a.xlsx"), 2).values(), QStringList({"t:n", "n:3", "n:4"}));
        QCOMPARE(cellsOf(path("a.xlsx"), 3).values(), QStringList({"t:n", "n:5"}));
    }

    void whatExcelCannotHoldIsTold()
    {
        const QString text = QString(32766, 'a') + "😀" + QString(40000, QChar(0x4E2D));
        const std::string bytes = text.toStdString();
        const auto table = openXlsx({path("a.xlsx"), "a.xlsx"}, {});
        table->addRow(std::array{TableCell{"0.30000000000000004", true}, TableCell{bytes}, TableCell{"NaN", true}});
        const QString notes = textOf(table->finish({}));
        QVERIFY2(notes.contains("rounded") && notes.contains("Long texts") && notes.contains("NaN"), qPrintable(notes));
        const auto rest = cellsOf(path("a.xlsx"), 2);
        QCOMPARE(rest["A2"], "t:'Result'!B1");
        QVERIFY(cellsOf(path("a.xlsx"), 1)["B1"].mid(2) + rest["B2"].mid(2) + rest["C2"].mid(2) == text);
    }

    void keepsWhatTheUserAddedToAProject()
    {
        const Job job = conformanceJob("course-secondary-sort");
        exportJob(job, ExportFormat::Hadoop, {path("project")});
        writeFile(path("project/target/built.jar"), "built");
        exportJob(job, ExportFormat::Hadoop, {path("project"), true});
        const QString own = writeFile(path("project/src/main/java/Mine.java"), "class Mine {}");
        QVERIFY(refusal(job, ExportFormat::Hadoop, {path("project"), true}).contains("Mine.java"));
        QCOMPARE(readFile(own), "class Mine {}");
    }

    void nothingIsReplacedUnasked()
    {
        const Job job = jobThatWrites("1");
        writeFile(path("a.csv"), "mine");
        QVERIFY(refusal(job, ExportFormat::Csv, {path("a.csv")}).contains("already exists"));
        QCOMPARE(readFile(path("a.csv")), "mine");

        QFile::setPermissions(path("a.csv"), QFile::ReadOwner | QFile::WriteOwner);
        exportJob(job, ExportFormat::Csv, {path("a.csv"), true});
        QCOMPARE(readFile(path("a.csv")), bom + "1\r\n");

#ifndef Q_OS_WIN
        QVERIFY(!QFile::permissions(path("a.csv")).testFlag(QFile::ReadOther));
#endif

        writeFile(path("folder/pom.xml"), "mine");
        QVERIFY(refusal(job, ExportFormat::Csv, {path("folder"), true}).contains("not a file"));
        QVERIFY(refusal(job, ExportFormat::Hadoop, {path("folder"), true}).contains("earlier export"));
        exportJob(job, ExportFormat::Hadoop, {path("project")});
        QVERIFY(refusal(job, ExportFormat::Hadoop, {path("project")}).contains("already exists"));
        exportJob(job, ExportFormat::Hadoop, {path("project"), true});
        writeFile(path("project/report.docx"), "mine");
        QVERIFY(refusal(job, ExportFormat::Hadoop, {path("project"), true}).contains("earlier export"));
    }

    void theInputIsNeverReplacedOrAddedTo()
    {
        const Job job = jobThatWrites("1");
        const QString input = writeFile(path("data/marks.csv"), "1");
        QVERIFY(refusal(job, ExportFormat::Csv, {path("data/../data/marks.csv"), true, {input}}).contains("input"));
        QVERIFY(refusal(job, ExportFormat::Csv, {input, true, {path("data")}}).contains("input"));
        QVERIFY(refusal(job, ExportFormat::Csv, {path("data/b.csv"), true, {path("data")}}).contains("every file"));
        QCOMPARE(readFile(input), "1");
    }

    void aFailedOrCancelledExportLeavesTheOldFile()
    {
        for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Xlsx, ExportFormat::Stages}) {
            writeFile(path("old"), "mine");
            QVERIFY(refusal(jobThatWrites("1); write(1 / 0"), format, {path("old"), true}).contains("by zero"));
            JobOptions options;
            options.console = [&](CodePlace, const QString &) { options.cancellation.request(); };
            const Job job = jobThatWrites("1); System.out.println(2");
            QVERIFY(refusal(job, format, {path("old"), true}, options).contains("cancelled"));
            QCOMPARE(readFile(path("old")), "mine");
            QCOMPARE(entries(), QStringList{"old"});
        }
    }

    void everyFormatKeepsALeadingByteOrderMark()
    {
        const QByteArray cell = bom + bom + "a";
        Job job = jobThatWrites("key");
        job.key.fields = {{"word", FieldType::Text}};
        job.mapJava = "emit(\"\\uFEFF\\uFEFFa\");";
        for (const auto format : {ExportFormat::Csv, ExportFormat::Json, ExportFormat::Stages, ExportFormat::Xlsx}) {
            exportJob(job, format, {path("result"), true});
            const QByteArray content = format == ExportFormat::Xlsx
                                           ? unzipped(path("result"), "xl/worksheets/sheet1.xml")
                                           : readFile(path("result"));
            QVERIFY2(content.contains(format == ExportFormat::Csv ? bom + cell : cell), content.constData());
        }
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
