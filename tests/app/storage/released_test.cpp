// What users stored with a release must open whole. tests/released holds such files, and they are never edited.

#include "app/window/lessons/lesson_progress.h"
#include "core/job/job_file.h"
#include "core/trace/trace.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QString released(const QString &name)
{
    return sourcePath("tests/released/33d47de/" + name);
}

bool passesTheCheck(const WindowFixture &app)
{
    clickWhenOffered(app, "lessonMain");
    return QTest::qWaitFor(
        [&] {
            const auto *verdict = app.window()->findChild<QLabel *>("lessonVerdict");
            return verdict && verdict->isVisible() && (verdict->text() + verdict->accessibleName()).contains("Passed");
        },
        30000);
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void aJobGivesItsOutput_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char *name : {"saved-job", "tagged-join", "own-lesson"})
            QTest::newRow(name) << released(name);
    }

    void aJobGivesItsOutput()
    {
        QFETCH(QString, folder);
        const WindowFixture app;
        const QByteArray expected = readFile(folder + "/expected/part-r-00000");
        QProcess cli;
        cli.start(SHUFFLESCOPE_CLI, {"run", folder + "/job.toml", "-o", app.path("out")});
        QVERIFY2(cli.waitForFinished(-1) && cli.exitCode() == 0, cli.readAllStandardError().constData());
        QCOMPARE(entriesOf(app.path("out")), entriesOf(folder + "/expected"));
        QCOMPARE(readFile(app.path("out/part-r-00000")), expected);

        app.workbench().openFile(folder + "/job.toml");
        app.waitForRun();
        QByteArray shown;
        for (const TracedOutputLine &line : app.runner().trace()->reducers.at(0).lines)
            shown += line.text.toUtf8() + '\n';
        QCOMPARE(shown, expected);
    }

    void aSavedJobIsSavedAsItWas()
    {
        const QString path = released("saved-job/job.toml");
        QCOMPARE(jobToToml(loadJob(path), path), readFile(path));
    }

    void theLessonPlaysToItsEnd()
    {
        const WindowFixture app;
        const QString path = released("own-lesson/job.toml");
        app.workbench().openFile(path);
        for (const char *button :
             {"lessonMain", "lessonSecond", "lessonMain", "lessonSecond", "lessonMain", "lessonSolution"}) {
            clickWhenOffered(app, button);
            app.waitForRun();
        }
        QVERIFY(passesTheCheck(app));
        QVERIFY(progressOf(path).finished);
    }

    void progressAndAnswersAreAllThere()
    {
        WindowFixture app;
        writeFile(QSettings().fileName(), readFile(released("ShuffleScope.conf")));
        app.restart();
        const QSettings stored(released("ShuffleScope.conf"), QSettings::IniFormat);

        QStringList listed;
        const auto resume = [&](int number) {
            const QPointer<QWidget> before = app.window()->findChild<QWidget *>("lessonPanel");
            onNextDialog([&](QWidget *list) {
                auto *table = list->findChild<QTableWidget *>();
                table->selectRow(number - 1);
                listed += table->item(number - 1, 2)->text();
                QTest::mouseClick(list->findChild<QPushButton *>("lessonStart"), Qt::LeftButton);
            });
            app.find<QAction>("lessons")->trigger();
            QTRY_VERIFY_WITH_TIMEOUT(app.window()->findChild<QWidget *>("lessonPanel") != before, 30000);
            app.waitForRun();
        };
        for (const int number : {1, 3, 5, 10}) {
            const QString lesson = bundledLessons().at(number - 1);
            QByteArray answer;
            for (QString key : stored.allKeys()) {
                if (stored.value(key) == lesson)
                    answer = stored.value(key.replace("/path", "/answer")).toByteArray();
            }
            resume(number);
            QVERIFY2(app.document().job() == parseJob(answer, lesson), qPrintable(lesson));
            QVERIFY2(passesTheCheck(app), qPrintable(lesson));
        }
        resume(7);
        QCOMPARE(listed.join(", "), "✓ Done, ✓ Done, ✓ Done, ✓ Done, On page 1");
        for (const QString &key : stored.allKeys())
            QCOMPARE(QSettings().value(key).toString(), stored.value(key).toString());
    }
};

QTEST_MAIN(ReleasedTest)
#include "released_test.moc"
