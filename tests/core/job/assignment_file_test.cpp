#include "core/job/job_file.h"
#include "tests/core/support/rooted.h"

#include <QTest>

using namespace shufflescope;

namespace {

const QString path = test::rooted("/jobs/job.toml");
/// Four lines each.
const QByteArray rules = "format = 2\ninput.text = '1'\ninput.columns = ['n: int']\nmap.key = ['n: int']\n";
const QByteArray project = "format = 2\n[project]\nsources = ['src']\nmain = 'Driver'\n";

Job savedAndOpened(const Job &job)
{
    return parseDraft(jobToToml(job, path), path);
}

} // namespace

class AssignmentFileTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingIsRead()
    {
        const Job job = parseJob(rules + "[assignment]\ntitle = { en = 'Sort', zh_CN = '排序' }\ntext = 'Do it'\n"
                                         "may_change = ['sort', 'reducers']\nfree_reducers = true\n"
                                         "order_counts = false\n[assignment.hidden.ties]\ntext = '2'\n"
                                         "[assignment.hidden.'a 1.5']\nfiles = ['more.txt']\n",
                                 path);
        const AssignmentSpec expected{.title = {{{"en", "Sort"}, {"zh_CN", "排序"}}},
                                      .text = {{{"en", "Do it"}}},
                                      .mayChange = {JobPart::Sort, JobPart::Reducers},
                                      .freeReducers = true,
                                      .orderCounts = false,
                                      .hidden = {{"ties", {}, "2"}, {"a 1.5", {test::rooted("/jobs/more.txt")}}}};
        QVERIFY(job.assignment == expected);
        QVERIFY(savedAndOpened(job) == job);
        QCOMPARE(hiddenPathsOf(job), QStringList{test::rooted("/jobs/more.txt")});
    }

    void aProjectNamesFilesAndPaths()
    {
        const Job job = parseJob(project + "[assignment]\nmay_change = ['a/Bean.java']\n[assignment.hidden.b.paths]\n"
                                           "'d:\\in' = 'x.txt'\n'names' = { text = 'Li' }\n",
                                 path);
        const AssignmentSpec expected{
            .mayChangeFiles = {"a/Bean.java"},
            .hidden = {{.name = "b", .paths = {{"d:\\in", test::rooted("/jobs/x.txt")}, {"names", {}, "Li"}}}}};
        QVERIFY(job.assignment == expected);
        QVERIFY(savedAndOpened(job) == job);
    }

    void anEmptyOrUnfinishedOneComesBack()
    {
        Job job = parseJob(rules, path);
        job.assignment.emplace();
        QVERIFY(jobToToml(job, path).startsWith("format = 2\n"));
        QVERIFY(savedAndOpened(job) == job);
        job.assignment->isStudentCopy = true;
        job.assignment->text.versions["zh_TW"] = "two\nlines '''";
        job.assignment->hidden = {{"say \"]\" # 并列"}, {""}};
        QVERIFY(savedAndOpened(job) == job);
    }

    void commentsStayInPlace()
    {
        const QByteArray tables = "\n# week 3\n[assignment]\ntitle = \"Sort\"  # short\n"
                                  "\n# hard\n[assignment.hidden.\"a b\"]\n# why\ntext = \"2\"\n";
        QVERIFY(jobToToml(parseJob(rules + tables, path), path).endsWith(tables));
    }

    void aBadValueGetsItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &toml, int line, const QString &cause) {
            QTest::newRow(name) << toml << line << cause;
        };
        row("format 1", QByteArray(rules).replace("= 2", "= 1") + "[assignment]", 1, "format = 2");
        row("a slip", rules + "[assignment]\nmay_change = ['srot']", 6, "sort");
        row("a language", rules + "[assignment]\ntitle.fr = 'Tri'", 6, "assignment.title.fr");
        row("a file of rules", rules + "[assignment]\nmay_change = ['A.java']", 6, "only a project");
        row("a part of a project", project + "[assignment]\nmay_change = ['sort']", 6, ".java file");
        row("no name", rules + "[[assignment.hidden]]\ntext = '1'", 5, "[assignment.hidden.ties]");
        row("no data", rules + "[assignment]\n[assignment.hidden.a]", 6, "is empty");
        row("both", rules + "[assignment.hidden.a]\ntext = '1'\nfiles = ['b']", 5, "both");
        row("paths of rules", rules + "[assignment.hidden.a]\npaths.in = 'b'", 5, "only a project");
        row("a leak", rules + "[assignment]\nstudent_copy = true\nhidden.a.text = '1'", 7, "students' copy");
    }

    void aBadValueGetsItsLineAndCause()
    {
        QFETCH(const QByteArray, toml);
        try {
            parseJob(toml, path);
            QFAIL("It was accepted");
        } catch (const Error &error) {
            QFETCH(const QString, cause);
            QVERIFY2(error.text().contains(cause), qPrintable(error.text()));
            QTEST(static_cast<int>(error.location.line), "line");
        }
    }
};

QTEST_GUILESS_MAIN(AssignmentFileTest)
#include "assignment_file_test.moc"
