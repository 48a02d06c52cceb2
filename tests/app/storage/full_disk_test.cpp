// A write can fail at its first byte, its last or any between. So each is tried with no free block, with one, and so on
// until it succeeds, and each failure must be reported and leave the disk as it was.

#include "app/window/lessons/lesson_progress.h"
#include "core/job/job_file.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/small_disk.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QDirIterator>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

bool canMount = false;
constexpr int mostBlocks = 200;

const QByteArray wordsJob = "format = 1\n[input]\ntext = '''\npear\nfig\n'''\n[map]\nkey = ['word: Text']\n"
                            "java = 'emit(line);'\n";

QMap<QString, QByteArray> contentOf(const SmallDisk &disk)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(disk.path("."), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        if (const QFileInfo info(file.next()); info.fileName() != ".filler")
            files[info.filePath()] = info.isFile() ? readFile(info.filePath()) : QByteArray();
    }
    return files;
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { canMount = enterOwnMountNamespace(); }

private slots:
    void initTestCase()
    {
        if (!canMount)
            QSKIP("No file system can be mounted here");
    }

    void aCommandWritesAllOrNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char *arguments :
             {"run -o disk/out", "run -o out --counters disk/c.json", "run -o out --stages disk/s.json",
              "run -o disk/out --counters disk/out/c.json --stages disk/out/s.json", "export -o disk/a.csv --as csv",
              "export -o disk/a.json --as json", "export -o disk/a.xlsx --as xlsx", "export -o disk/a --as hadoop",
              "render -o disk/a.png --size 320x180", "render -o disk/a.svg", "render -o disk/a.pdf --steps 0-1",
              "render -o disk/a.gif --size 320x180 --steps 0-1", "render -o disk/a.mp4 --size 320x180 --steps 0-1"})
            QTest::newRow(arguments) << arguments;
    }

    void aCommandWritesAllOrNothing()
    {
        QFETCH(QString, arguments);
        if (arguments.contains(QRegularExpression("gif|mp4")) && QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        const QTemporaryDir folder;
        const SmallDisk disk(folder.filePath("disk"));
        QProcess cli;
        cli.setWorkingDirectory(folder.path());
        const auto run = [&] {
            cli.start(SHUFFLESCOPE_CLI, QProcess::splitCommand(arguments + " job.toml --overwrite --language en"));
            return cli.waitForFinished(-1) && cli.exitStatus() == QProcess::NormalExit ? cli.exitCode() : -1;
        };
        writeFile(folder.filePath("job.toml"), wordsJob);
        QVERIFY2(run() == 0, cli.readAllStandardError().constData());
        const auto earlier = contentOf(disk);

        int blocks = 0;
        for (disk.fill(); blocks < mostBlocks && run() != 0; disk.fill(blocks += 1 + blocks / 4)) {
            QCOMPARE(cli.exitCode(), 2);
            QVERIFY(!cli.readAllStandardError().isEmpty());
            QVERIFY(contentOf(disk) == earlier);
        }
        QVERIFY(blocks > 1 && blocks < mostBlocks);
        const auto later = contentOf(disk);
        QCOMPARE(later.keys(), earlier.keys());
        // A workbook and a PDF hold the time, so their sizes may differ by a few bytes.
        for (const QString &file : later.keys())
            QVERIFY2(qAbs(later[file].size() - earlier[file].size()) <= earlier[file].size() / 500, qPrintable(file));
    }

    void aJobIsSavedWholeOrNotAtAll()
    {
        const QTemporaryDir folder;
        const SmallDisk disk(folder.path());
        const QString path = writeFile(disk.path("job.toml"), wordsJob);
        const auto earlier = contentOf(disk);
        Job job = loadJob(path);
        job.reduceJava = "// " + QString(5000, 'x');
        for (int blocks = 0; blocks < 3; ++blocks) {
            disk.fill(blocks);
            QVERIFY_THROWS_EXCEPTION(Error, saveJob(job, path));
            QVERIFY(contentOf(disk) == earlier);
        }
        disk.fill(3);
        saveJob(job, path);
        QVERIFY(loadJob(path) == job);
    }

    void aFailedSaveKeepsTheFileAndTheRecoveryCopy()
    {
        WindowFixture app;
        const SmallDisk disk(app.path("recovery"));
        const QString path = writeFile(disk.path("jobs/job.toml"), wordsJob);
        app.workbench().openFile(path);
        app.edit([](Job &job) { job.reduceJava = "write(key); // an hour's work"; });
        QTRY_VERIFY(recoveryCopiesOf(app).join().contains("an hour's work"));

        disk.fill(1);
        QString said;
        onNextDialog([&](QWidget *box) {
            said = qobject_cast<QMessageBox *>(box)->text();
            box->close();
        });
        app.find<QAction>("save")->trigger();
        QVERIFY2(said.contains("could not be saved"), qPrintable(said));
        QCOMPARE(readFile(path), wordsJob);
        QVERIFY(app.document().isModified());

        // The first restart gives back the lock's block, and the second finds none.
        app.restart();
        disk.fill();
        QVERIFY(killAndRestore(app, "an hour's work"));
        QVERIFY(app.document().job().reduceJava.contains("an hour's work"));
        const auto *warning = app.find<QWidget>("noRecoveryBanner");
        QTRY_VERIFY(warning->isVisible());
        QVERIFY(recoveryCopiesOf(app).join().contains("an hour's work"));

        app.edit([](Job &job) { job.reduceJava += " and more"; });
        disk.makeRoom();
        QTRY_VERIFY_WITH_TIMEOUT(!warning->isVisible() && recoveryCopiesOf(app).join().contains("and more"), 30000);
        app.find<QAction>("save")->trigger();
        QVERIFY(readFile(path).contains("and more"));
        QTRY_VERIFY(recoveryCopiesOf(app).isEmpty());
    }

    void settingsAreNeverCutShort()
    {
        WindowFixture app;
        const SmallDisk disk(app.path("settings"));
        const QByteArray released = readFile(sourcePath("tests/released/33d47de/ShuffleScope.conf"));
        const QString file = writeFile(QSettings().fileName(), released);
        const QString lesson = bundledLessons().at(1);
        const LessonProgress progress{2, true, QByteArray(3000, 'a')};

        int blocks = 0;
        for (disk.fill(); blocks < mostBlocks && keepProgress(lesson, progress); disk.fill(++blocks))
            QCOMPARE(readFile(file), released);
        QVERIFY(blocks > 1 && blocks < mostBlocks);
        QCOMPARE(progressOf(lesson).answer, progress.answer);

        for (blocks = 0; blocks < 8; ++blocks) {
            disk.fill(blocks);
            app.preferences().setMotion(!app.preferences().hasMotion());
            QVERIFY(progressOf(bundledLessons().front()).finished);
            QCOMPARE(progressOf(lesson).answer, progress.answer);
        }
    }

    void progressThatCannotBeKeptIsReported()
    {
        const WindowFixture app;
        const SmallDisk disk(app.path("settings"));
        disk.fill(1);
        app.workbench().openFile(sourcePath("tests/released/33d47de/own-lesson/job.toml"));
        clickWhenOffered(app, "lessonMain");
        QVERIFY(app.find<QMessageBox>("notice")->text().contains("progress in this lesson cannot be kept"));
    }
};

QTEST_MAIN(FullDiskTest)
#include "full_disk_test.moc"
