#include "core/job/job_file.h"
#include "core/job/step_names.h"

#include <QTest>

using namespace shufflescope;

namespace {

const QString path = "/jobs/job.toml";
/// Four lines each.
const QByteArray rules = "format = 2\ninput.text = '1'\ninput.columns = ['n: int']\nmap.key = ['n: int']\n";
const QByteArray project = "format = 2\n[project]\nsources = ['src']\nmain = 'Driver'\n";

Job savedAndOpened(const Job &job)
{
    return parseJob(jobToToml(job, path), path);
}

} // namespace

class TourFileTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingIsRead()
    {
        for (const QByteArray &start : {rules, project}) {
            const Job job =
                parseJob(start + "[tour]\nonly_bookmarks = true\n"
                                 "[[tour.bookmark]]\nstep = 'sort-compare'\nmap = 0\nnth = 3\nnote = 'Look'\n"
                                 "[[tour.bookmark]]\nstep = 'fetch'\nreducer = 2\njob = 2\noverview = true\n",
                         path);
            const TourSpec expected{{{.step = "sort-compare", .map = 0, .nth = 3, .note = "Look"},
                                     {.step = "fetch", .reducer = 2, .job = 2, .overview = true}},
                                    true};
            QVERIFY(job.tour == expected);
            QVERIFY(savedAndOpened(job) == job);
        }
    }

    void defaultsAreLeftOutAndOnlyATourRaisesTheFormat()
    {
        Job job = parseJob(rules, path);
        const QByteArray plain = jobToToml(job, path);
        QVERIFY(plain.startsWith("format = 1\n"));
        job.tour.bookmarks.push_back({"end"});
        QCOMPARE(jobToToml(job, path),
                 QByteArray(plain).replace("format = 1", "format = 2") + "\n[[tour.bookmark]]\nstep = \"end\"\n");
        job.tour = {{}, true};
        QVERIFY(savedAndOpened(job) == job);
    }

    void anyStepAndAnyNoteComeBack()
    {
        const QStringList notes = {
            "Say \"first\" and 'second'",         "two\nlines\n", "\nstarts below", "先看分区，再看“键”",
            "''' \"\"\" \\n # [[tour.bookmark]]", "a\r\nb\t",     "ends in '",      " "};
        Job job = parseJob(rules, path);
        for (const QString &step : stepNames()) {
            for (const QString &note : notes)
                job.tour.bookmarks.push_back({.step = step, .note = note});
        }
        QVERIFY(savedAndOpened(job) == job);
    }

    void commentsStayWithTheirBookmark()
    {
        const QByteArray first = "\n# the first\n[[tour.bookmark]]  # beside\nstep = \"emit\"\nnth = 1  # on purpose\n";
        const QByteArray second = "\n# the second\n[[tour.bookmark]]\n# why\nstep = \"end\"\n";
        Job job = parseJob(rules + "\n# the tour\n[tour]\n" + first + second, path);
        QVERIFY(jobToToml(job, path).endsWith("\n# the tour\n[tour]\n" + first + second));
        QVERIFY(savedAndOpened(job) == job);

        job.tour.bookmarks.insert(job.tour.bookmarks.begin(), 12, {"start"});
        QVERIFY(jobToToml(job, path).endsWith(first + second));
        QVERIFY(savedAndOpened(job) == job);
        job.tour.bookmarks = {{"end"}};
        QVERIFY(jobToToml(job, path).endsWith(second));
        job.tour = {};
        for (const char *comment : {"# the tour", "# the first", "# on purpose", "# why"})
            QVERIFY2(jobToToml(savedAndOpened(job), path).contains(comment), comment);
    }

    void aLessonKeepsItsTextOnEitherSideOfTheTour()
    {
        const QByteArray lesson = "[lesson]\ntitle = 'T'\n";
        const QByteArray tour = "[[tour.bookmark]]\nstep = 'end'\n";
        for (const QByteArray &tables : {QByteArray(lesson + tour), QByteArray(tour + lesson)}) {
            const Job job = parseJob(rules + tables, path);
            QCOMPARE(job.lesson.toUtf8(), lesson);
            QCOMPARE(job.tour.bookmarks.size(), 1);
            QVERIFY(savedAndOpened(job) == job);
        }
    }

    void aBadValueGetsItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &toml, int line, const char *cause) {
            QTest::newRow(name) << toml << line << QString(cause);
        };
        const QByteArray mark = rules + "[[tour.bookmark]]\n";
        const QByteArray end = mark + "step = 'end'\n";
        row("no step", mark + "nth = 2", 5, "needs a “step”");
        row("misspelt step", mark + "step = 'sort-compar'", 6, "sort-compare");
        row("misspelt key", end + "notes = 'a'", 7, "“note”");
        row("negative map", end + "map = -1", 7, "“tour.bookmark.map” counts from 0");
        row("nth 0", end + "nth = 0", 7, "“tour.bookmark.nth” counts from 1");
        row("job 0", end + "job = 0", 7, "“tour.bookmark.job” counts from 1");
        row("huge reducer", end + "reducer = 99999999999", 7, "can be at most");
        row("overview as text", end + "overview = 'yes'", 7, "true or false");
        row("note as number", end + "note = 3", 7, "tour.bookmark.note");
        row("single brackets", rules + "[tour.bookmark]\nstep = 'end'", 5, "double brackets");
        row("only names", rules + "[tour]\nbookmark = ['end']", 6, "tour.bookmark");
        row("format 1", QByteArray(end).replace("format = 2", "format = 1"), 1, "format = 2");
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

QTEST_GUILESS_MAIN(TourFileTest)
#include "tour_file_test.moc"
