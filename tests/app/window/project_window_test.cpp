#include "app/window/editor/code_edit.h"
#include "app/window/session/job_files.h"
#include "core/job/job_file.h"
#include "core/trace/trace.h"
#include "tests/app/support/project_driver.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

const QStringList cheapest = {"0000001\tPdt_02\t33.8", "0000002\tPdt_04\t122.4", "0000003\tPdt_02\t33.8"};
const QByteArray falling = "other.price, price";
const QByteArray rising = "price, other.price";
/// "// 订单" in GBK.
const QByteArray gbkComment = "// \xB6\xA9\xB5\xA5\n";

} // namespace

class ProjectWindowTest : public QObject, ProjectDriver {
    Q_OBJECT

    [[nodiscard]] CodeEdit *editor() const { return m_app->find<CodeEdit>("sourceCode"); }

    void retype(const QString &name, const QString &old, const QString &typed) const
    {
        m_app->workbench().revealSource({source(name)});
        QVERIFY(editor()->findFirst(old, false, true, false, true));
        QTest::keyClicks(editor(), typed);
        m_app->waitForRun();
    }

    static void answerNextWith(const QString &button, QString *question = nullptr)
    {
        onNextDialog([=](QWidget *dialog) {
            if (question)
                *question = visibleTextOf(dialog);
            for (QPushButton *each : dialog->findChildren<QPushButton *>()) {
                if (each->text() == button)
                    return each->click();
            }
        });
    }

    /// Gives what the dialog then says.
    QString exportAs(const QString &choice, const QString &path) const
    {
        trigger("export");
        QWidget *dialog = awaitDialog("exportDialog");
        auto *list = dialog->findChild<QListWidget *>("exportChoices");
        list->setCurrentItem(list->findItems(choice, Qt::MatchExactly).last());
        dialog->findChild<QLineEdit *>("exportPath")->setText(path);
        dialog->findChild<QPushButton *>("exportStart")->click();
        const auto *notice = dialog->findChild<QLabel *>("exportNotice");
        const QString said = QTest::qWaitFor([&] { return !notice->text().isEmpty(); }, 60000) ? notice->text() : "";
        dialog->close();
        return said;
    }

private slots:
    void init() { start(); }
    void cleanup() { m_app.reset(); }

    void aDroppedFolderPlaysOnItsOwnFileAndSaysSo()
    {
        drop({m_folder});
        QCOMPARE(output(), dearest);
        QVERIFY(m_app->player().trace());
        QVERIFY(m_app->find<QLabel>("projectNote")->text().contains("the project's own in"));
        QVERIFY(m_app->window()->windowTitle().startsWith("dearest-item"));
        QVERIFY(!m_app->window()->isWindowModified());
        QVERIFY(!m_app->find<QWidget>("chainBar")->isVisible());
    }

    void aZipPlays()
    {
        QProcess zip;
        zip.setWorkingDirectory(m_folder);
        zip.start(SHUFFLESCOPE_CMAKE, {"-E", "tar", "cf", m_app->path("work.zip"), "--format=zip", "src", "in"});
        QVERIFY(zip.waitForFinished());
        drop({m_app->path("work.zip")});
        QCOMPARE(output(), dearest);
    }

    void aDamagedZipIsRefused()
    {
        writeFile(m_app->path("work.zip"), "PK, and nothing more");
        drop({m_app->path("work.zip")});
        QVERIFY(visibleTextOf(m_app->window()->findChild<QMessageBox *>()).contains("could not be opened"));
        QVERIFY(!m_app->document().job().project);
    }

    void aFolderWithoutJavaIsData()
    {
        QDir(m_folder + "/src").removeRecursively();
        drop({m_folder});
        awaitDialog("dataDialog");
        QVERIFY(!m_app->document().job().project);
    }

    void theUserPicksOneOfSeveralDrivers()
    {
        writeFile(source("Hello"),
                  "public class Hello { public static void main(String[] a) { System.out.println(1); } }");
        drop({m_folder});
        auto *list = awaitDialog("driverDialog")->findChild<QListWidget *>();
        QCOMPARE(list->count(), 2);
        list->setCurrentRow(1);
        click("runDriver");
        QCOMPARE(output(), dearest);

        m_app->find<QComboBox>("driver")->setCurrentIndex(0);
        emit m_app->find<QComboBox>("driver")->activated(0);
        m_app->waitForRun();
        QVERIFY2(banner().contains("Hello ended with status 0 before it ran a job"), qPrintable(banner()));
        QVERIFY(!m_app->player().trace());
        QCOMPARE(m_app->find<QToolButton>("consoleTab")->text(), "Console 1");
    }

    void argumentsCanBeChanged()
    {
        writeFile(m_folder + "/my rows.txt", "7\tcup\t1\n");
        drop({m_folder});
        auto *arguments = m_app->find<QLineEdit>("arguments");
        QCOMPARE(arguments->text(), "in out");
        arguments->selectAll();
        QTest::keyClicks(arguments, "\"my rows.txt\" out");
        QTest::keyClick(arguments, Qt::Key_Return);
        m_app->waitForRun();
        QCOMPARE(output(), QStringList("7\tcup\t1.0"));
        trigger("undo");
        QCOMPARE(arguments->text(), "in out");
    }

    void aFolderIsARecentJob()
    {
        drop({m_folder});
        QCOMPARE(JobFiles::recent(), QStringList(m_folder));
    }

    void pastedJavaSurvivesAKill()
    {
        pasteOn(*m_app, readFile(source("OrderDriver")));
        QVERIFY(m_app->window()->isWindowModified());
        QVERIFY(killAndRestore(*m_app, "OrderDriver"));
        QCOMPARE(m_app->document().job().project->sourceTexts.at("OrderDriver.java"), readFile(source("OrderDriver")));
    }

    void aPastedMapperNeedsItsDriver()
    {
        const Job before = m_app->document().job();
        pasteOn(*m_app, readFile(source("OrderMapper")));
        auto *notice = m_app->window()->findChild<QMessageBox *>();
        QVERIFY(notice && notice->text().contains("needs its driver"));
        QVERIFY(m_app->document().job() == before);
        notice->close();

        for (const QString name : {"OrderDriver", "OrderMapper", "OrderBean", "OrderGrouping", "OrderReducer"})
            pasteOn(*m_app, readFile(source(name)));
        drop({m_folder + "/in"});
        QCOMPARE(output(), dearest);
    }

    void anErrorLeadsToItsFileAndLine_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("it does not compile") << QByteArray("cels[2]");
        QTest::newRow("it fails") << QByteArray("cells[3]");
    }

    void anErrorLeadsToItsFileAndLine()
    {
        QFETCH(QByteArray, code);
        replaceInFile(source("OrderMapper"), "cells[2]", code);
        const QByteArray text = readFile(source("OrderMapper"));
        const int line = static_cast<int>(text.left(text.indexOf(code)).count('\n'));
        drop({m_folder});
        QVERIFY2(banner().contains(QString("OrderMapper.java, line %1:").arg(line + 1)), qPrintable(banner()));
        takeBannersOffer("Show the code");
        QCOMPARE(editor()->text(), text);
        QCOMPARE(editor()->markerFindNext(0, 1 << CodeEdit::errorMarker), line);
    }

    void eachPartLeadsToItsClass()
    {
        drop({m_folder});
        for (QPushButton *part : m_app->window()->findChildren<QPushButton *>("configuredClass")) {
            if (part->accessibleDescription() == "Grouping")
                part->click();
        }
        QVERIFY(editor()->isVisible());
        QCOMPARE(editor()->text(), readFile(source("OrderGrouping")));
        QCOMPARE(illegibleTexts(m_app->window()) + namelessControls(m_app->window()), QStringList());
    }

    void theLineThatDecidesIsMarkedInTheKeyClass()
    {
        drop({m_folder});
        for (QPushButton *part : m_app->window()->findChildren<QPushButton *>("configuredClass")) {
            if (part->accessibleDescription() == "Sort")
                part->click();
        }
        QCOMPARE(editor()->text(), readFile(source("OrderBean")));
        const Trace &trace = *m_app->player().trace();
        const auto sameOrder = std::ranges::find_if(trace.steps, [&](const Step &step) {
            return step.kind() == StepKind::SortCompare &&
                   trace.records[step.record()].keyFields.first() == trace.records[step.other()].keyFields.first();
        });
        m_app->player().jumpTo(static_cast<int>(sameOrder - trace.steps.begin()));
        QVERIFY(editor()->text(editor()->markerFindNext(0, 1 << CodeEdit::returnMarker)).contains(falling));
    }

    void aSliderIsAnOverrideThatOneClickRemoves()
    {
        drop({m_folder});
        QVERIFY(!m_app->find<QWidget>("reducersOverrideReset")->isVisible());
        QTest::keyClick(m_app->find<QSlider>("reducersOverride"), Qt::Key_Up);
        m_app->waitForRun();
        QCOMPARE(m_app->player().trace()->reducers.size(), 2U);
        QVERIFY(m_app->find<QWidget>("reducersOverrideReset")->isVisible());
        click("reducersOverrideReset");
        QCOMPARE(m_app->player().trace()->reducers.size(), 1U);
        QCOMPARE(m_app->find<QLabel>("reducersOverrideValue")->text(), "1");
    }

    void anEditRunsAtOnceAndIsWrittenOnlyOnSave()
    {
        const QByteArray original = QByteArray(gbkComment + readFile(source("OrderBean"))).replace("\n", "\r\n");
        writeFile(source("OrderBean"), original);
        drop({m_folder});
        QCOMPARE(awaitDialog("encodingDialog")->findChild<QLabel *>("sampleGB18030")->text(), "// 订单");
        click("useGB18030");
        retype("OrderBean", falling, rising);
        QCOMPARE(output(), cheapest);
        QCOMPARE(readFile(source("OrderBean")), original);

        trigger("save");
        QCOMPARE(readFile(source("OrderBean")), QByteArray(original).replace(falling, rising));
        QVERIFY(!m_app->window()->isWindowModified());
        QCOMPARE(output(), cheapest);

        while (m_app->find<QAction>("undo")->isEnabled())
            trigger("undo");
        QCOMPARE(output(), dearest);
        trigger("save");
        QCOMPARE(readFile(source("OrderBean")), original);
    }

    void aCharacterThatTheEncodingLacksIsNotLost()
    {
        const QByteArray original = "// caf\xE9 \n" + readFile(source("OrderBean"));
        writeFile(source("OrderBean"), original);
        drop({m_folder});
        awaitDialog("encodingDialog");
        click("usewindows-1252");
        m_app->workbench().revealSource({source("OrderBean")});
        editor()->insert("// 订单\n");
        QString said;
        answerNextWith("OK", &said);
        trigger("save");
        QVERIFY2(said.contains("cannot be written in its encoding"), qPrintable(said));
        QCOMPARE(readFile(source("OrderBean")), original);
        QVERIFY(m_app->window()->isWindowModified());
    }

    void aChangeInTheIdeRunsAndShows()
    {
        drop({m_folder});
        m_app->workbench().revealSource({source("OrderBean")});
        replaceInFile(source("OrderBean"), falling, rising);
        QTRY_COMPARE_WITH_TIMEOUT(output(), cheapest, 60000);
        QVERIFY(editor()->text().contains(rising));
        QVERIFY(!m_app->window()->isWindowModified());
    }

    void aChangeInTheIdeThatAnEditHidesIsPointedOut()
    {
        drop({m_folder});
        retype("OrderBean", falling, "other.price,  price");
        QCOMPARE(banner(), QString());
        replaceInFile(source("OrderBean"), falling, rising);
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("Another program has changed OrderBean.java"), 60000);
        QCOMPARE(output(), dearest);
        takeBannersOffer("Discard the edit");
        m_app->waitForRun();
        QCOMPARE(output(), cheapest);
        QCOMPARE(banner(), QString());
    }

    void anEditSurvivesAKillAndAsksBeforeItOverwrites()
    {
        drop({m_folder});
        retype("OrderBean", falling, rising);
        QVERIFY(killAndRestore(*m_app, rising));
        m_app->waitForRun();
        QCOMPARE(output(), cheapest);

        replaceInFile(source("OrderBean"), "package", "// From the IDE.\npackage");
        QString question;
        answerNextWith("Cancel", &question);
        trigger("save");
        QVERIFY2(question.contains("was changed by another program"), qPrintable(question));
        QVERIFY(readFile(source("OrderBean")).contains("From the IDE"));

        saveAs(m_app->path("mine.toml"));
        QVERIFY(readFile(source("OrderBean")).contains("From the IDE"));
        answerNextWith("Overwrite");
        trigger("save");
        QVERIFY(readFile(source("OrderBean")).contains(rising));
        QVERIFY(loadJob(m_app->path("mine.toml")).project->sourceTexts.empty());
    }

    void theCourseProjectsGiveWhatTheirRulesGive()
    {
        for (const QString name : {"secondary-sort", "phones-by-traffic", "dearest-item"}) {
            m_app->load(loadJob(":/sample-data/" + name + ".toml"));
            QStringList expected = output();
            openSample(name);
            QStringList lines = output();
            // The order of ties depends on the size of the records.
            expected.sort();
            lines.sort();
            QCOMPARE(lines, expected);
        }
    }

    void aSavedSampleNeedsNothingOfTheProgram()
    {
        openSample("order-join");
        const QStringList joined = output();
        QVERIFY(joined.size() == 7 && joined.contains("0000002\tmonitor"));
        saveAs(m_app->path("join.toml"));
        QVERIFY(!readFile(m_app->path("join.toml")).contains(":/sample-data"));
        drop({m_app->path("join.toml")});
        QCOMPARE(output(), joined);
        m_app->workbench().showTab("counters");
        QVERIFY(m_app->find<QLabel>("ownCounters")->text().contains(QRegularExpression("never ordered.*>1<")));
    }

    void aFileBesideTheOutputIsShown()
    {
        replaceInFile(source("OrderDriver"), "job.setMapperClass",
                      "try (java.io.Writer log = new java.io.FileWriter(\"log.txt\")) { log.write(\"by\\tme\"); }"
                      "job.setMapperClass");
        drop({m_folder});
        QCOMPARE(output(), dearest + QStringList("by\tme"));
    }

    void compareShowsTheJobsOwnCounters()
    {
        openSample("order-join");
        trigger("compare");
        m_app->edit([](Job &job) { job.project->files.front() = {"in/orders.txt", {}, "7\tPdt_01\t1\n"}; });
        const auto cells = [this] {
            QStringList texts;
            for (const QLabel *cell : m_app->window()->findChildren<QLabel *>("comparedOwnCounter"))
                texts += cell->text();
            return texts;
        };
        QTRY_COMPARE(cells(), QStringList({"products never ordered", "1", "6"}));
    }

    void aChainIsWalkedJobByJob()
    {
        openSample("word-ranking");
        QCOMPARE(m_app->find<QComboBox>("chainJobs")->currentText(), "Job 1 of 2: count the words");
        QCOMPARE(output().first(), "buffer\t1");
        m_app->player().goToEnd();
        click("nextJob");
        QCOMPARE(m_app->player().step(), 0);
        QCOMPARE(output().first(), "the\t7");
        QVERIFY(!m_app->find<QWidget>("nextJob")->isEnabled());
        m_app->workbench().showTab("console");
        QCOMPARE(m_app->find<QTreeView>("consoleLines")->model()->index(0, 1).data(), "The counts are in counts");
        trigger("rerun");
        QCOMPARE(output().first(), "the\t7");
    }

    void aDriverThatWantsMoreArgumentsSaysSo()
    {
        replaceInFile(source("OrderDriver"), "args[1]", "args[2]");
        drop({m_folder});
        QVERIFY2(banner().contains("only the arguments “in out”"), qPrintable(banner()));
    }

    void aChainOpensOnTheJobThatFails()
    {
        m_folder = copyOfSample(*m_app, "word-ranking");
        writeFile(m_folder + "/in", "a b a\n");
        replaceInFile(source("RankingDriver"), "args[2]", "\"ranked\"");
        replaceInFile(source("CountMapper"), "cells[1]", "cells[0]");
        drop({m_folder});
        QVERIFY2(banner().contains("NumberFormatException"), qPrintable(banner()));
        click("previousJob");
        QVERIFY2(banner().contains("Job 2 of this program fails."), qPrintable(banner()));
        QCOMPARE(output(), QStringList({"a\t2", "b\t1"}));
    }

    void aLargeJobIsShownByTask()
    {
        writeFile(m_folder + "/in", orders().repeated(400));
        drop({m_folder});
        QVERIFY(m_app->find<QWidget>("largeJob")->isVisible());
        QCOMPARE(output(), dearest);
        click("animateFirstRows");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->player().trace(), 60000);
        QVERIFY(banner().contains("first rows"));
    }

    void everyTabCopesWithAJobWithoutReducers()
    {
        replaceInFile(source("OrderDriver"), "job.setMapperClass", "job.setNumReduceTasks(0); job.setMapperClass");
        drop({m_folder});
        QCOMPARE(output().size(), 7);
        QVERIFY(!m_app->find<QWidget>("reducersOverride")->isEnabled());
        for (const QString tab : {"counters", "console", "findings", "keys", "charts"}) {
            m_app->workbench().showTab(tab);
            for (m_app->player().goToStart(); m_app->player().step() < m_app->player().trace()->lastStep();)
                m_app->player().jumpTo(m_app->player().step() + 1);
            QCoreApplication::processEvents();
            QCOMPARE(illegibleTexts(m_app->window()), QStringList());
        }
    }

    void compareShowsTheEditedLine()
    {
        drop({m_folder});
        trigger("compare");
        QTRY_VERIFY(m_app->find<QLabel>("compareHint")->text().contains("This run is pinned"));
        replaceInFile(source("OrderBean"), falling, rising);
        QTRY_COMPARE_WITH_TIMEOUT(m_app->find<QLabel>("outputHeading")->text(), "3 lines of the output differ", 60000);
        QCOMPARE(m_app->find<QLabel>("jobChange")->text(),
                 "OrderBean.java: return Double.compare(other.price, price);");
        click("swapRuns");
        QCOMPARE(output(), dearest);
    }

    void theJobOnShowIsExported()
    {
        openSample("word-ranking");
        QCOMPARE(exportAs("Part files", m_app->path("counts")), "Exported counts.");
        QVERIFY(readFile(m_app->path("counts/part-r-00000")).startsWith("buffer\t1\n"));
        click("nextJob");
        QCOMPARE(exportAs("CSV table", m_app->path("ranks.csv")), "Exported ranks.csv.");
        QVERIFY(readFile(m_app->path("ranks.csv")).contains("key,value\r\nthe,7"));
        QCOMPARE(exportAs("This step as PNG", m_app->path("step.png")), "Exported step.png.");
        QCOMPARE(exportAs("Stages", m_app->path("stages.json")), "Exported stages.json.");
        QVERIFY(readFile(m_app->path("stages.json")).contains("7\\tthe"));
        QVERIFY(exportAs("Hadoop project", m_app->path("maven")).startsWith("Exported maven."));
        QCOMPARE(entriesOf(m_app->path("maven")), (QStringList{"README.md", "input", "pom.xml", "src"}));
    }
};

QTEST_MAIN(ProjectWindowTest)
#include "project_window_test.moc"
