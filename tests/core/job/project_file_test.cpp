#include "core/job/job_file.h"
#include "tests/core/support/files.h"
#include "tests/core/support/rooted.h"

#include <QBuffer>
#include <QTest>

using namespace shufflescope;

namespace {

const QString path = test::rooted("/course/flow/job.toml");

const QByteArray everything = test::readFile(test::sourcePath("tests/core/job/every_project_setting.toml"));

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySetting()
    {
        const ProjectSpec expected = {
            .sources = {test::rooted("/course/flow/src"), test::rooted("/course/shared.zip")},
            .sourceTexts = {{test::rooted("/course/flow/src/flow/FlowBean.java"), "class FlowBean {}"},
                            {"Pasted.java", "class Pasted {}"}},
            .main = "flow.FlowDriver",
            .args = QStringList(),
            .encoding = "GB18030",
            .statics = Statics::PerTask,
            .files = {{"d:\\input\\flow.txt", test::rooted("/course/flow/flow.txt")},
                      {"hdfs://hdp01:9000/data/areas", {}, "135\tnorth\n136\tsouth\n"}},
            .input = test::rooted("/course/flow/data"),
            .overrides = {4, 1, defaultBufferBytes, 0.5, 10}};
        QVERIFY(parseJob(everything, path).project == expected);
    }

    void writesBackTheSameTextWithItsComments()
    {
        QCOMPARE(jobToToml(parseJob(everything, path), path).split('\n'), everything.split('\n'));
    }

    void overridesNothingUnasked()
    {
        const QByteArray least = "format = 2\n\n[project]\nsources = [\".\"]\n";
        const Job job = parseJob(least, path);
        QVERIFY(job.project == ProjectSpec{.sources = {test::rooted("/course/flow")}});
        QCOMPARE(jobToToml(job, path), least);
    }

    void keepsItsFilesWhenSavedElsewhere()
    {
        const Job job = parseJob(everything, path);
        QVERIFY(parseJob(jobToToml(job, test::rooted("/home/job.toml")), test::rooted("/home/job.toml")) == job);
    }

    void keepsAnyPathOfTheProgram()
    {
        Job job;
        job.project = ProjectSpec{.sources = {test::rooted("/src")}};
        for (const char *name : {"it's\\here", "a\"b", "a.b", "a = b # c", "输入/[1]", "'\\\""})
            job.project->files.push_back({name, test::rooted("/data")});
        QVERIFY(parseJob(jobToToml(job, path), path) == job);
    }

    void isKnownByItsContent()
    {
        QBuffer content;
        content.setData("format = 2\n[project]\nsources = [\"src\"]\n");
        QVERIFY(content.open(QIODevice::ReadOnly));
        QVERIFY(isJobFile(content));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &more, int line, const char *cause) {
            QTest::newRow(more.constData()) << "format = 2\n[project]\nsources = [\"src\"]\n" + more << line << cause;
        };
        QTest::newRow("format 1") << QByteArray("format = 1\n[project]\nsources = [\"src\"]") << 1 << "format = 2";
        QTest::newRow("no sources") << QByteArray("format = 2\n[project]\nmain = \"A\"") << 2 << "no sources";
        row("mian = \"A\"", 4, "main");
        row("statics = \"own\"", 4, "per-task");
        row("encoding = \"Klingon\"", 4, "no encoding");
        row("args = \"in out\"", 4, "needs a list");
        row("[project.files]\nin.txt = \"a.txt\"", 5, "in quotes");
        row("[project.files]\n\"d:\\temp\" = \"a.txt\"", 5, "backslash");
        row("[sort]\nby = [\"a\"]", 4, "cannot have “sort”");
        row("[input]\nfiles = [\"a.txt\"]", 5, "cannot have “input.files”");
        row("[input]\nrecords_per_map = 0", 5, "at least 1 record");
        row("[partition]\nreducers = 0", 5, "from 1 to 1000");
        row("[shuffle]\nspill_percent = 80", 5, "at most 1");
    }

    void refuses()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QString, cause);
        try {
            parseJob(toml, path);
            QFAIL("It was accepted.");
        } catch (const Error &error) {
            QVERIFY2(error.text().contains(cause), qPrintable(error.text()));
            QTEST(static_cast<int>(error.location.line), "line");
        }
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
