#include "app/window/project/project_opening.h"
#include "tests/app/support/project_driver.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/widget_checks.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTimer>

using namespace shufflescope;
using namespace shufflescope::test;

class ProjectDataTest : public QObject, ProjectDriver {
    Q_OBJECT

    static QPlainTextEdit *rows() { return awaitDialog("pathDialog")->findChild<QPlainTextEdit *>(); }

private slots:
    void init() { start(); }
    void cleanup() { m_app.reset(); }

    void aMissingPathIsAskedForOnce()
    {
        replaceInFile(source("OrderDriver"), "args[0]", R"("d:\\input")");
        drop({m_folder});
        QWidget *dialog = awaitDialog("pathDialog");
        QVERIFY(visibleTextOf(dialog).contains(R"(OrderDriver reads d:\input. Which file is that?)"));
        QCOMPARE(illegibleTexts(dialog) + namelessControls(dialog), QStringList());
        dialog->close();
        trigger("rerun");
        QVERIFY(!QApplication::activeModalWidget());

        takeBannersOffer("Choose it…");
        dropOn(awaitDialog("pathDialog"), {m_folder + "/in"});
        m_app->waitForRun();
        QCOMPARE(output(), dearest);
        trigger("undo");
        QCOMPARE(output(), QStringList());
        drop({m_folder + "/in"});
        QCOMPARE(output(), dearest);
    }

    void aChosenFileKeepsItsName()
    {
        QFile::remove(m_folder + "/in");
        drop({m_folder});
        for (const QString name : {"2023.txt", "2024.txt"}) {
            if (name == "2024.txt")
                click("boundPath");
            dropOn(awaitDialog("pathDialog"), {writeFile(m_app->path(name), "7\tcup\t1\n")});
            m_app->waitForRun();
            const std::vector<BoundPath> &files = m_app->document().job().project->files;
            QCOMPARE(files.size(), 1);
            QCOMPARE(files.front().file, m_app->path(name));
            QCOMPARE(files.front().path, "in/" + name);
        }
    }

    void ofSeveralJobFilesOneIsPicked()
    {
        for (const QString name : {"a", "b"})
            writeFile(m_folder + '/' + name + ".toml", "format = 2\n[project]\nsources = ['src']\ninput = 'in'\n");
        QTimer::singleShot(0, [] {
            auto *question = qobject_cast<QInputDialog *>(QApplication::activeModalWidget());
            question->setTextValue("b.toml");
            question->accept();
        });
        QVERIFY(takeProjectFiles(m_app->workbench(), {m_folder}));
        QCOMPARE(m_app->document().path(), m_folder + "/b.toml");
    }

    void typedRowsAreSavedInTheJobFile()
    {
        QFile::remove(m_folder + "/in");
        drop({m_folder});
        rows()->insertPlainText("7\tcup\t1\n7\tpot\t2");
        click("usePathRows");
        QCOMPARE(output(), QStringList("7\tpot\t2.0"));
        saveAs(m_app->path("mine.toml"));
        m_app->restart();
        drop({m_app->path("mine.toml")});
        QCOMPARE(output(), QStringList("7\tpot\t2.0"));
    }

    void javaFilesTakeTheDataDroppedWithThem()
    {
        QStringList paths = {m_folder + "/in"};
        for (const QFileInfo &file : QDir(m_folder + "/src").entryInfoList(QDir::Files))
            paths += file.filePath();
        drop(paths);
        QCOMPARE(output(), dearest);

        writeFile(m_app->path("other.txt"), "7\tcup\t1\n");
        click("boundPath");
        dropOn(awaitDialog("pathDialog"), {m_app->path("other.txt")});
        m_app->waitForRun();
        QCOMPARE(output(), QStringList("7\tcup\t1.0"));
    }

    void theProjectsOwnFilesAreOffered_data()
    {
        QTest::addColumn<QString>("dropped");
        QTest::newRow("in a folder") << "dearest-item";
        QTest::newRow("in a zip") << "work.zip";
    }

    void theProjectsOwnFilesAreOffered()
    {
        QFETCH(QString, dropped);
        QFile::rename(m_folder + "/in", m_folder + "/orders.txt");
        writeFile(m_folder + "/pom.xml", "<project/>");
        QProcess zip;
        zip.setWorkingDirectory(m_folder);
        zip.start(SHUFFLESCOPE_CMAKE,
                  {"-E", "tar", "cf", m_app->path("work.zip"), "--format=zip", "src", "pom.xml", "orders.txt"});
        QVERIFY(zip.waitForFinished());
        drop({m_app->path(dropped)});
        QWidget *dialog = awaitDialog("pathDialog");
        QVERIFY2(visibleTextOf(dialog).contains("OrderDriver reads “in”."), qPrintable(visibleTextOf(dialog)));
        auto *files = dialog->findChild<QComboBox *>("ownFiles");
        QCOMPARE(files->count(), 2);
        emit files->activated(files->findText("orders.txt"));
        m_app->waitForRun();
        QCOMPARE(output(), dearest);
    }

    void typedRowsAreNotLostUnasked()
    {
        QFile::remove(m_folder + "/in");
        drop({m_folder});
        rows()->insertPlainText("7\tcup\t1");
        answerNextQuestion(QMessageBox::Cancel);
        click("cancelQuestion");
        QCOMPARE(rows()->toPlainText(), "7\tcup\t1");
        QVERIFY(killAndRestore(*m_app, "cup"));
        m_app->waitForRun();
        QCOMPARE(output(), QStringList("7\tcup\t1.0"));
    }

    void aSmallFileIsEditedInTheJob()
    {
        drop({m_folder});
        click("boundPath");
        QCOMPARE(rows()->toPlainText(), orders());
        rows()->insertPlainText("9\tcup\t1\n");
        click("usePathRows");
        QCOMPARE(output(), dearest + QStringList("9\tcup\t1.0"));
        QCOMPARE(readFile(m_folder + "/in"), orders());
    }

    void aFolderOpensWithTheAnswersSavedInIt()
    {
        QFile::rename(m_folder + "/in", m_app->path("elsewhere.txt"));
        writeFile(m_folder + "/other-tool.toml", "[tool]\n");
        drop({m_folder});
        dropOn(awaitDialog("pathDialog"), {m_app->path("elsewhere.txt")});
        saveAs(m_folder + "/mine.toml");
        m_app->restart();
        drop({m_folder});
        QCOMPARE(output(), dearest);
        QCOMPARE(m_app->document().path(), m_folder + "/mine.toml");
    }

    void newDataReplacesTheInputOrStartsAJob()
    {
        drop({m_folder});
        drop({writeFile(m_app->path("a.txt"), "7\tcup\t1\n"), writeFile(m_app->path("b.txt"), "8\tpot\t2\n")});
        QWidget *dialog = awaitDialog("dataUseDialog");
        QCOMPARE(illegibleTexts(dialog) + namelessControls(dialog), QStringList());
        click("readData");
        QCOMPARE(output(), QStringList({"7\tcup\t1.0", "8\tpot\t2.0"}));

        trigger("undo");
        pasteOn(*m_app, "9\tpan\t3\n");
        awaitDialog("dataUseDialog");
        click("readData");
        QCOMPARE(output(), QStringList("9\tpan\t3.0"));

        drop({m_app->path("a.txt")});
        awaitDialog("dataUseDialog");
        click("startNewJob");
        awaitDialog("dataDialog");
        QCOMPARE(output(), QStringList("9\tpan\t3.0"));
    }

    void aPathThatTheDriverOnlyTestsCanBeAdded()
    {
        replaceInFile(source("OrderDriver"), "args[0]", R"("/data/orders")");
        replaceInFile(source("OrderDriver"), "job.setMapperClass",
                      R"(if (!new java.io.File("/data/orders").exists()) return; job.setMapperClass)");
        drop({m_folder});
        QVERIFY2(banner().contains("before it ran a job"), qPrintable(banner()));
        click("addPath");
        rows()->insertPlainText("7\tcup\t1");
        QVERIFY(!m_app->find<QWidget>("usePathRows")->isEnabled());
        QTest::keyClicks(m_app->find<QLineEdit>("programPath"), "hdfs://hdp01:9000/data/orders");
        click("usePathRows");
        QCOMPARE(output(), QStringList("7\tcup\t1.0"));
    }
};

QTEST_MAIN(ProjectDataTest)
#include "project_data_test.moc"
