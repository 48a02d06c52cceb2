#include "app/window/editor/code_edit.h"
#include "app/window/lessons/lesson_progress.h"
#include "app/window/lessons/lesson_widgets.h"
#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/rehearsal.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"
#include "tests/core/support/lesson_example.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QTest>
#include <QTextDocument>
#include <QUndoStack>

using namespace shufflescope;
using namespace shufflescope::test;

class LessonWindowTest : public QObject {
    Q_OBJECT

    /// A lesson that has been left is no child of the window.
    [[nodiscard]] QWidget *panel() const { return m_window->window()->findChild<QWidget *>("lessonPanel"); }

    /// What a label of the panel says; empty if it is hidden.
    [[nodiscard]] QString shown(const QString &name) const
    {
        const auto *label = m_window->window()->findChild<QLabel *>(name);
        if (!label || !label->isVisible())
            return {};
        return label->textFormat() == Qt::PlainText ? label->text() : label->accessibleName();
    }

    void click(const QString &name) const
    {
        auto *button = m_window->find<QAbstractButton>(name);
        QTRY_VERIFY2(button->isVisible(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
        m_window->waitForRun();
    }

    /// Picks a lesson, counted from 1, from the list. Returns the progress that the list showed for it.
    QString pick(int number, const QString &button = "lessonStart") const
    {
        QString progress;
        const QPointer<QWidget> before = panel();
        onNextDialog([&](QWidget *list) {
            auto *table = list->findChild<QTableWidget *>();
            table->selectRow(number - 1);
            progress = table->item(number - 1, 2)->text();
            QTest::mouseClick(list->findChild<QPushButton *>(button), Qt::LeftButton);
        });
        m_window->find<QAction>("lessons")->trigger();
        if (!QTest::qWaitFor([&] { return panel() && panel() != before; }, 30000))
            qFatal("The lesson did not open");
        m_window->waitForRun();
        return progress;
    }

    void skipPages(size_t count) const
    {
        for (size_t page = 0; page < count; ++page) {
            click("lessonSecond");
            click("lessonMain");
        }
    }

    void check() const
    {
        click("lessonMain");
        QTRY_VERIFY_WITH_TIMEOUT(!(shown("lessonFault") + shown("lessonVerdict")).isEmpty(), 30000);
    }

    static Lesson bundled(int number) { return loadLesson(bundledLessons().at(number - 1)); }

    std::unique_ptr<WindowFixture> m_window;

private slots:
    void init() { m_window = std::make_unique<WindowFixture>(); }
    void cleanup() { m_window.reset(); }

    void everyLessonCanBeFinishedInTurn()
    {
        pick(1);
        for (const QString &path : bundledLessons()) {
            const Lesson lesson = loadLesson(path);
            QTRY_COMPARE_WITH_TIMEOUT(shown("lessonTitle"), lesson.title.in("en"), 30000);
            m_window->waitForRun();
            skipPages(lesson.pages.size());
            QVERIFY(m_window->document().job() == lesson.task->job);
            click("lessonSolution");
            QVERIFY(!progressOf(path).finished);
            check();
            QVERIFY2(shown("lessonVerdict").contains("Passed"), qPrintable(shown("lessonFault")));
            QVERIFY(progressOf(path).finished);
            if (path != bundledLessons().last())
                click("lessonMain");
        }
    }

    void watchingPlaysToTheStopAndMarksThePrediction()
    {
        const auto pages = rehearse(bundled(1));
        Player &player = m_window->player();
        pick(1);
        QCOMPARE(player.followed(), pages[0].followed);
        QVERIFY(shown("lessonExplanation").isEmpty());

        click("lessonChoice2");
        player.setSpeed(100);
        click("lessonMain");
        QTRY_VERIFY(!player.isPlaying());
        QCOMPARE(player.step(), pages[0].to);
        QCOMPARE(shown("lessonVerdict"), "✓ You were right: 2");
        QVERIFY(shown("lessonExplanation").startsWith("50 % 3 = 2."));

        click("lessonMain");
        click("lessonChoice1");
        player.goToEnd();
        QCOMPARE(player.step(), pages[1].to);
        QVERIFY(shown("lessonVerdict").contains("You said: 10"));
        QVERIFY(shown("lessonVerdict").contains("The answer: 8"));

        click("lessonBack");
        QCOMPARE(player.step(), pages[0].to);
        QTRY_COMPARE(shown("lessonVerdict"), "✓ You were right: 2");
    }

    void aClickerStepsToTheStopAndTurnsThePage()
    {
        const auto pages = rehearse(bundled(1));
        pick(1);
        m_window->window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window->window()));
        const auto press = [&] { QTest::keyClick(m_window->window()->windowHandle(), Qt::Key_PageDown); };
        for (int clicks = 0; clicks < pages[0].to && shown("lessonExplanation").isEmpty(); ++clicks)
            press();
        QCOMPARE(m_window->player().step(), pages[0].to);
        QTRY_VERIFY(shown("lessonExplanation").startsWith("50 % 3 = 2."));
        press();
        QTRY_VERIFY(shown("lessonExplanation").isEmpty());
        QVERIFY(m_window->find<QAbstractButton>("lessonBack")->isVisible());
    }

    void aPredictionCanBeMadeByKeyboard()
    {
        pick(9);
        m_window->player().setSpeed(100);
        auto *choice = m_window->find<QAbstractButton>("lessonChoice2");
        QCOMPARE(choice->accessibleName(), "84");
        choice->setFocus(Qt::TabFocusReason);
        QTest::keyClick(choice, Qt::Key_Space);
        QVERIFY(choice->isChecked());
        QVERIFY(!m_window->player().isPlaying());
        skipPages(1);

        auto *typed = m_window->find<QLineEdit>("lessonAnswer");
        QTest::keyClicks(typed, "11");
        QTest::keyClick(typed, Qt::Key_Return);
        QTRY_COMPARE(shown("lessonVerdict"), "✓ You were right: 11");
    }

    void watchingPutsBackAnEditedJobAndTheEditCanBeUndone()
    {
        pick(6);
        const Job given = m_window->document().job();
        m_window->edit([](Job &job) { job.sort.by = {{"productId"}}; });
        const Job edited = m_window->document().job();
        m_window->player().goToEnd();
        QVERIFY(shown("lessonVerdict").isEmpty());

        click("lessonSecond");
        QVERIFY(m_window->document().job() == given);
        QCOMPARE(shown("lessonVerdict"), "The answer: The item at 722.4");
        m_window->document().undoStack()->undo();
        QVERIFY(m_window->document().job() == edited);
    }

    void aFaultOnTheSecondDataIsShownOnThatData()
    {
        pick(11);
        skipPages(4);
        check();
        QVERIFY(shown("lessonFault").contains("not on a second data set"));
        click("lessonShowFault");
        const Player &player = m_window->player();
        QVERIFY(player.trace()->job.input.text.value_or("").contains("3000000000"));
        QCOMPARE(player.trace()->steps[player.step()].phase, Phase::Reduce);
        QVERIFY(player.followed() >= 0);
        QVERIFY(!shown("lessonFault").isEmpty());

        click("lessonHint");
        QVERIFY(shown("lessonHints").startsWith("Hint 1: Three gigabytes"));
        m_window->edit([](Job &job) { job.sort = {{{"total", true}}}; });
        QVERIFY(shown("lessonFault").isEmpty());
        check();
        QVERIFY(shown("lessonVerdict").contains("Passed"));
    }

    void progressAndAnswerSurviveARestart()
    {
        QCOMPARE(pick(6), "");
        skipPages(1);
        m_window->restart();
        QCOMPARE(pick(6), "On page 2");
        QVERIFY(shown("lessonText").startsWith("Why sort by order"));

        skipPages(2);
        m_window->edit([](Job &job) { job.sort.by = {{"orderId"}, {"price"}, {"productId"}}; });
        const Job answer = m_window->document().job();
        click("lessonBack");
        click("lessonMain");
        check();
        m_window->restart();
        QCOMPARE(pick(6), "✓ Done");
        QVERIFY(m_window->document().job().sort == answer.sort);

        pick(6, "lessonListStartOver");
        skipPages(3);
        QVERIFY(m_window->document().job() == bundled(6).task->job);
    }

    void javaThatWasNeverCheckedSurvivesARestart()
    {
        pick(13);
        skipPages(4);
        auto *editor = m_window->find<CodeEdit>("sourceCode");
        QVERIFY(editor->isVisible());
        QVERIFY(editor->findFirst("job.setJarByClass(CountDriver.class);", false, true, false, true));
        QTest::keyClicks(editor, "job.setInputFormatClass(CombineTextInputFormat.class);");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "// As deep as the line above.");
        QVERIFY2(editor->text().contains(";\n        // As deep"), qPrintable(editor->text()));
        QTRY_VERIFY_WITH_TIMEOUT(progressOf(bundled(13).path).answer.contains("the line above."), 30000);
        m_window->restart();
        QCOMPARE(pick(13), "At the task");
        check();
        QVERIFY2(shown("lessonVerdict").contains("Passed"), qPrintable(shown("lessonFault")));
    }

    void pagesAndFaultsOpenTheirJobOfAChain()
    {
        const Player &player = m_window->player();
        pick(15);
        skipPages(1);
        QCOMPARE(player.trace()->placeInChain, 1);
        QVERIFY(m_window->find<CodeEdit>("sourceCode")->text().contains("class SwapMapper"));
        skipPages(2);
        QCOMPARE(player.trace()->placeInChain, 0);
        QVERIFY(player.showsOverview());
        // It would say that the second job is refused, which is the answer.
        QVERIFY(!m_window->find<QWidget>("runBanner")->isVisible());
        click("lessonSecond");
        QVERIFY(m_window->find<QWidget>("runBanner")->isVisible());

        click("lessonMain");
        click("lessonSolution");
        m_window->edit([](Job &job) {
            job.project->sourceTexts["RankDriver.java"].remove("second.setSortComparatorClass(Descending.class);");
        });
        check();
        QCOMPARE(player.trace()->placeInChain, 0);
        click("lessonShowFault");
        QCOMPARE(player.trace()->placeInChain, 1);
        QCOMPARE(player.trace()->steps[player.step()].phase, Phase::Reduce);
    }

    void aTaskPassedAfterItsSolutionIsRecordedAsThat()
    {
        const auto goToTask = [&](int number) {
            pick(number);
            skipPages(bundled(number).pages.size());
        };
        goToTask(3);
        click("lessonSolution");
        m_window->restart();
        QCOMPARE(pick(3), "At the task");
        m_window->edit([](Job &job) { job = bundled(3).task->solution; });
        check();
        QCOMPARE(shown("lessonVerdict"), "✓ Passed, after the solution was shown.");
        QCOMPARE(pick(3), "✓ With the solution");

        // Looking at it afterwards takes nothing away.
        goToTask(2);
        m_window->edit([](Job &job) { job = bundled(2).task->solution; });
        check();
        click("lessonSolution");
        QCOMPARE(pick(2), "✓ Done");
    }

    void theStragglerIsSeenInTheOverview()
    {
        pick(16);
        m_window->player().goToEnd();
        QVERIFY(shown("lessonExplanation").contains("straggler"));
        QVERIFY(m_window->player().showsOverview());
    }

    void decliningToLeaveUnsavedWorkKeepsTheLesson()
    {
        pick(6);
        m_window->edit([](Job &job) { job.sort.by = {{"productId"}}; });
        bool asked = false;
        onNextDialog([&](QWidget *list) {
            onNextDialog([&](QWidget *question) {
                qobject_cast<QMessageBox *>(question)->button(QMessageBox::Cancel)->click();
                asked = true;
            });
            list->findChild<QPushButton *>("lessonStart")->click();
        });
        m_window->find<QAction>("lessons")->trigger();
        QTRY_VERIFY(asked);
        QCOMPARE(shown("lessonTitle"), bundled(6).title.in("en"));
        QVERIFY(m_window->document().isModified());
        QCOMPARE(progressOf(bundledLessons().first()).place, -1);
    }

    void thePanelIsLegibleAndNamedInEveryLanguage()
    {
        const LessonText title = bundled(3).title;
        pick(3);
        const auto verifyLegible = [&] {
            for (const Language language : allLanguages) {
                const LanguageScope scope(language);
                QTRY_COMPARE(shown("lessonTitle"), title.in(codeOf(language)));
                QTRY_COMPARE((illegibleTexts(panel()) + namelessControls(panel())).join('\n'), QString());
            }
        };
        verifyLegible();
        click("lessonSecond");
        click("lessonMain");
        click("lessonSecond");
        verifyLegible();
        click("lessonMain");
        skipPages(1);
        click("lessonHint");
        check();
        verifyLegible();
    }

    void progressOfALaterVersionIsLeftAlone()
    {
        const QString path = bundledLessons().first();
        keepProgress(path, {2});
        QSettings().setValue("lessons/format", 2);
        QCOMPARE(progressOf(path).place, -1);
        keepProgress(path, {0});
        QCOMPARE(QSettings().value("lessons/format").toInt(), 2);
        QSettings().setValue("lessons/format", 1);
        QCOMPARE(progressOf(path).place, 2);
    }

    void theLanguageSwitchesInMidPage()
    {
        pick(2);
        click("lessonChoice0");
        const LanguageScope chinese(Language::TraditionalChinese);
        QTRY_COMPARE(shown("lessonTitle"), "只有鍵參與排序");
        click("lessonSecond");
        QVERIFY(shown("lessonVerdict").startsWith("✓"));
        QVERIFY(shown("lessonVerdict").contains("兩者相等"));
        QCOMPARE(m_window->find<QPushButton>("lessonMain")->text(), "下一頁");
    }

    void aTeachersFileOpensAndIsNeverTheJobThatChanges()
    {
        const QString path = writeFile(m_window->path("水果.toml"), documentedLesson());
        m_window->workbench().openFile(path);
        QTRY_COMPARE(shown("lessonTitle"), "Sorting fruit");
        QCOMPARE(m_window->document().path(), path);

        click("lessonMain");
        QVERIFY(m_window->document().path().isEmpty());
        QCOMPARE(ownLessons(), QStringList{path});

        m_window->load(loadJob(sourcePath("sample-data/word-count.toml")));
        QVERIFY(!panel());
        m_window->player().goToEnd();
        QCOMPARE(m_window->player().step(), m_window->player().trace()->lastStep());
        QCOMPARE(pick(17), "On page 1");
    }

    void aBadFileGetsAMessage()
    {
        m_window->workbench().openFile(
            writeFile(m_window->path("bad.toml"), documentedLesson().replace("call-start", "call-strat")));
        QTRY_VERIFY(m_window->window()->findChild<QMessageBox *>());
        QVERIFY(m_window->window()->findChild<QMessageBox *>()->text().contains("call-start"));
        QVERIFY(!panel());
    }

    void htmlInALessonStaysText()
    {
        const QString typed = R"(a < b & <img src="x.png"> <a href="y">z</a> &amp;)";
        QTextDocument document;
        document.setHtml(lessonHtml(typed + "\n\n**bold** `<i>\\1`"));
        QCOMPARE(document.toPlainText(), typed + "\nbold <i>\\1");
    }

    void theGlossaryIsSearchedInAnyLanguage()
    {
        m_window->find<QAction>("glossary")->trigger();
        const auto *glossary = m_window->find<QDialog>("glossaryDialog");
        glossary->findChild<QLineEdit *>()->setText("環形");
        const auto *table = glossary->findChild<QTableWidget *>();
        QCOMPARE(table->rowCount(), 1);
        QCOMPARE(table->item(0, 0)->text(), "Ring buffer");
        QCOMPARE(table->item(0, 1)->text(), "环形缓冲区");
    }
};

QTEST_MAIN(LessonWindowTest)
#include "lesson_window_test.moc"
