#include "core/export/part_sink.h"
#include "core/storage/destination.h"
#include "core/storage/part_folder.h"
#include "core/storage/paths.h"
#include "tests/core/support/engine_runs.h"
#include "tests/core/support/files.h"

#include <QStorageInfo>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <fstream>
#include <thread>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QByteArray pairsJob = "format = 1\n[input]\nfiles = ['.']\n[map]\nkey = ['word: Text']\njava = 'emit(line);'\n";

/// The lines of a folder's files, as a job reads them.
QByteArrayList linesIn(const QString &folder)
{
    Job job;
    job.input.files = QStringList{folder};
    job.key.fields = {{"word", FieldType::Text}};
    job.mapJava = "emit(line);";
    const EngineOutcome outcome = outcomeOf(job);
    return outcome.error ? QByteArrayList{outcome.errorText().toUtf8()} : outcome.lines();
}

#ifdef Q_OS_LINUX
/// Writes a file whose name is 成绩 in GBK, followed by `ending`.
void writeGbkNamed(const QString &folder, const char *ending, const char *content)
{
    std::ofstream(folder.toStdString() + "/\xB3\xC9\xBC\xA8" + ending) << content;
}
#endif

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatAppearedInTheFolderDuringTheRun()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("out/part-r-00000"), "earlier\n");
        const PartFolder parts({folder.filePath("out"), true});
        runJob(jobOverPairs("1\t2\n"), {.result = partSink(parts.place()).get()});
        writeFile(folder.filePath("out/notes.txt"), "mine");
        QVERIFY_THROWS_EXCEPTION(Error, parts.commit());
        QCOMPARE(entriesOf(folder.filePath("out")), (QStringList{"notes.txt", "part-r-00000"}));
    }

    void bringsBackAFolderThatWasNotReplacedAfterAll()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("out/part-r-00000"), "earlier\n");
        {
            const ScratchFolder scratch(folder.path());
            QVERIFY_THROWS_EXCEPTION(Error, scratch.moveIntoPlace(scratch.filePath("missing"), folder.filePath("out")));
        }
        QCOMPARE(entriesOf(folder.path()), {"out"});
        QCOMPARE(readFile(folder.filePath("out/part-r-00000")), "earlier\n");
    }

    void leavesScratchThatIsInUse()
    {
        const ScratchFolder scratch;
        writeFile(scratch.filePath("work"), "in use");
        removeAbandonedScratch();
        QVERIFY(QFile::exists(scratch.filePath("work")));
    }

    void aJobFileInTheInputFolderIsNoData_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("saved") << "job.toml" << pairsJob;
        QTest::newRow("an editor's backup") << "job.toml~" << pairsJob;
        QTest::newRow("from Notepad") << "job.txt"
                                      << "\xEF\xBB\xBF\r\n" + QByteArray(pairsJob).replace("\n", "\r\n");
        QTest::newRow("long comment") << "a" << QByteArray("# words\n").repeated(2000) + pairsJob;
        QTest::newRow("dotted") << "b.toml" << QByteArray("input.files = ['.']\nformat=2\nmap.key = ['a: Text']\n");
        QTest::newRow("with a slip") << "c.toml" << pairsJob + "[sort\n";
    }

    void aJobFileInTheInputFolderIsNoData()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        writeFile(folder.filePath("data.txt"), "pear\n");
        writeFile(folder.filePath(name), content);
        QCOMPARE(linesIn(folder.path()), {"pear"});
    }

    void otherTomlIsData()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.toml"), "[package]\nformat = 1\n");
        QCOMPARE(linesIn(folder.path()), (QByteArrayList{"[package]", "format = 1"}));
    }

    void aRootHoldsItsInput()
    {
        const QTemporaryDir folder;
        const QString input = writeFile(folder.filePath("in/data.txt"), "pear\n");
        QVERIFY(holdsInput(QStorageInfo(input).rootPath(), {input}));
        QVERIFY(!holdsInput(folder.filePath("i"), {input}));
    }

#ifdef Q_OS_WIN
    void inputIsGuardedUnderEachOfItsNames()
    {
        const QTemporaryDir folder;
        const QString input = writeFile(folder.filePath("Class data/Scores.csv"), "pear\n");
        for (const char *name : {"CLASS DATA/scores.CSV", "Class data\\Scores.csv", "class data"})
            QVERIFY2(holdsInput(folder.filePath(name), {input}), name);
        QVERIFY(wouldBecomeInput(folder.filePath("CLASS DATA/new.csv"), {folder.filePath("Class data")}));
        QVERIFY_THROWS_EXCEPTION(Error, StagedOutput({input.toUpper(), true, {input}}));
    }

    void refusesNamesThatWindowsForbids()
    {
        const QTemporaryDir folder;
        for (const char *name :
             {"con.csv", "NUL", "words.txt.", "a ", "10:30.csv", "a::$DATA", "aux/a.txt", "a?.txt"}) {
            QString said;
            try {
                const Replacement replacement(folder.path() + '/' + name);
            } catch (const Error &error) {
                said = error.text();
            }
            QVERIFY2(said.contains("Windows does not allow the name"), name);
        }
        replaceFile(folder.filePath("./console.csv"), "new");
        QCOMPARE(entriesOf(folder.path()), {"console.csv"});
    }

    void waitsForAScannerToLetGo()
    {
        const QTemporaryDir folder;
        QFile scanned(writeFile(folder.filePath("a.txt"), "old"));
        QVERIFY(scanned.open(QIODevice::ReadOnly));
        const Replacement replacement(scanned.fileName());
        writeOutputFile(replacement.place(), "new");
        const std::jthread scanner([&] {
            QThread::msleep(100);
            scanned.close();
        });
        replacement.commit();
        QCOMPARE(readFile(folder.filePath("a.txt")), "new");
    }

    void saysThatAnotherProgramHasTheFileOpen()
    {
        const QTemporaryDir folder;
        QFile inExcel(writeFile(folder.filePath("a.csv"), "old"));
        QVERIFY(inExcel.open(QIODevice::ReadOnly));
        QString said;
        try {
            replaceFile(inExcel.fileName(), "new");
        } catch (const Error &error) {
            said = error.text();
        }
        QVERIFY2(said.contains("Another program has it open"), qPrintable(said));
        QCOMPARE(inExcel.readAll(), "old");
        QCOMPARE(entriesOf(folder.path()), {"a.csv"});
    }

    void writesPast260Characters()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(QString("一个很长的文件夹名/").repeated(30) + "a.txt"), "old");
        replaceFile(path, "new");
        QCOMPARE(readFile(path), "new");
        QCOMPARE(entriesOf(QFileInfo(path).path()), {"a.txt"});
    }
#endif

#ifdef Q_OS_LINUX
    void replacingKeepsLinksAndPermissions()
    {
        const QTemporaryDir folder;
        const QString real = writeFile(folder.filePath("far/real.txt"), "old");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        const auto permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, folder.filePath("link")));
        QVERIFY(QFile::link("far/later.txt", folder.filePath("dangling")));

        replaceFile(folder.filePath("link"), "new");
        replaceFile(folder.filePath("dangling"), "made");
        QCOMPARE(readFile(real), "new");
        QCOMPARE(QFile::permissions(real), permissions);
        QCOMPARE(readFile(folder.filePath("far/later.txt")), "made");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink() && QFileInfo(folder.filePath("dangling")).isSymLink());
        QCOMPARE(entriesOf(folder.filePath("far")), (QStringList{"later.txt", "real.txt"}));

        QVERIFY(QFile::link("ring", folder.filePath("ring")));
        QVERIFY_THROWS_EXCEPTION(Error, replaceFile(folder.filePath("ring"), "new"));
    }

    void aFileWithAGbkNameIsRead()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plain.txt"), "pear\n");
        writeGbkNamed(folder.path(), ".txt", "apple\nfig\n");
        writeGbkNamed(folder.path(), ".toml", pairsJob.constData());
        QCOMPARE(linesIn(folder.path()), (QByteArrayList{"apple", "fig", "pear"}));

        writeGbkNamed(folder.path(), ".gz", "\x1F\x8B");
        QVERIFY(linesIn(folder.path()).front().contains("%B3%C9%BC%A8.gz: This file is compressed"));
        const QString asArgument = QString::fromUtf8(folder.path().toUtf8() + "/\xB3\xC9\xBC\xA8.txt");
        QVERIFY(linesIn(asArgument).front().contains(".txt: This path is not in UTF-8"));
        std::filesystem::remove_all(folder.path().toStdString());
    }

    void aFileWithAGbkNameIsNotDeletedWithItsFolder()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("out/part-r-00000"), "earlier\n");
        writeGbkNamed(folder.filePath("out"), ".txt", "mine");
        QVERIFY_THROWS_EXCEPTION(Error, PartFolder({folder.filePath("out"), true}));

        const StagedOutput project({folder.filePath("out"), true}, [](const QString &) { return true; });
        writeFile(project.place().path + "/part-r-00000", "later\n");
        QVERIFY_THROWS_EXCEPTION(Error, project.commit());
        std::filesystem::remove_all(folder.filePath("out").toStdString());
    }
#endif
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
