#include "app/window/editor/code_edit.h"
#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/presenter.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/widget_checks.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QUndoStack>
#include <Qsci/qscilexer.h>

using namespace shufflescope;
using namespace shufflescope::test;

class PresentingTest : public QObject, Presenter {
    Q_OBJECT

    /// What the back row could not read. The stage's own type has 18 px from 984×750 on.
    [[nodiscard]] QString tooSmall() const
    {
        QStringList faults = illegibleTexts(m_app->window()) + namelessControls(m_app->window());
        for (const QWidget *widget : m_app->window()->findChildren<QWidget *>()) {
            const auto *code = qobject_cast<const CodeEdit *>(widget);
            const double pixels = code ? code->lexer()->defaultFont().pointSizeF() * widget->logicalDpiY() / 72
                                       : widget->fontInfo().pixelSize();
            if (widget->isVisible() && qRound(pixels) < 18)
                faults += QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName());
        }
        if (stage()->isVisible() && (stage()->width() < 984 || stage()->height() < 750))
            faults += QString("the stage has %1×%2").arg(stage()->width()).arg(stage()->height());
        return faults.join('\n');
    }

    [[nodiscard]] QString misfits(QSize size) const
    {
        QStringList faults = illegibleTexts(m_app->window());
        if (m_app->window()->size() != size)
            faults += "the window has grown";
        if (stage()->isVisible() && (stage()->width() < 656 || stage()->height() < 440))
            faults += QString("the stage has %1×%2").arg(stage()->width()).arg(stage()->height());
        return faults.join('\n');
    }

    [[nodiscard]] QRect placeOf(const QString &name) const
    {
        const auto *widget = m_app->find<QWidget>(name);
        return {widget->mapTo(m_app->window(), QPoint()), widget->size()};
    }

    template <typename T> [[nodiscard]] T *inComparators(const QString &name) const
    {
        return m_app->find<QWidget>("comparatorPanel")->findChild<T *>(name);
    }

    void addBookmark() const { m_app->document().editTour({{{.step = "end", .note = "看这里"}}}); }

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void nothingIsUnder18Pixels()
    {
        present();
        QCOMPARE(tooSmall(), "");
        press(Qt::Key_C);
        QCOMPARE(tooSmall(), "");
        m_app->find<QAbstractButton>("showCompare")->click();
        QTRY_VERIFY(isShown("pairedOutput"));
        m_app->edit([](Job &job) { job.sort.by.back().descending = true; });
        QTRY_VERIFY(isShown("presentNarration"));
        QTRY_COMPARE(tooSmall(), "");
        m_app->find<QAbstractButton>("closeCompare")->click();
        inComparators<QAbstractButton>("sortAsJava")->click();
        m_app->edit([](Job &job) { job.sort.java = "return oops;"; });
        QVERIFY(isShown("runBanner"));
        QTRY_COMPARE(tooSmall(), "");

        m_app->document().markSaved({});
        openProject("word-ranking");
        QVERIFY(isShown("jobNumber") && isShown("sourceCode"));
        QCOMPARE(tooSmall(), "");
        m_app->find<QAbstractButton>("toNextJob")->click();
        QCOMPARE(m_app->runner().shownJob(), 1);
    }

    void typeGrowsWithTheScreenAndGoesBack()
    {
        present({1920, 1080});
        QVERIFY(QApplication::font().pixelSize() >= 18 * 1080 / 768);
        press(Qt::Key_Equal, Qt::ControlModifier);
        press(Qt::Key_Escape);
        QCOMPARE(QApplication::font().pixelSize(), 14);
    }

    void everythingFits_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("presenting");
        for (const QSize size : {QSize(1366, 768), QSize(1024, 768), QSize(910, 512)}) {
            QTest::addRow("%d", size.width()) << size << false;
            QTest::addRow("%d presenting", size.width()) << size << true;
        }
    }

    void everythingFits()
    {
        QFETCH(const QSize, size);
        QFETCH(const bool, presenting);
        presenting ? present(size) : resize(size);
        const auto tryEachPanel = [&] {
            QTRY_COMPARE(misfits(size), "");
            for (const Qt::Key key : presenting ? QList{Qt::Key_C} : QList{Qt::Key_F8, Qt::Key_F7}) {
                press(key);
                QTRY_COMPARE(misfits(size), "");
            }
        };
        tryEachPanel();
        m_app->find<QAction>("compare")->trigger();
        QTRY_VERIFY(isShown("pairedOutput"));
        tryEachPanel();
        openProject("word-ranking");
        tryEachPanel();

        openLesson(3);
        QTRY_COMPARE(misfits(size), "");
        lesson().skipToStop();
        tryEachPanel();
        lesson().goTo(lesson().placeCount() - 1);
        settle();
        QVERIFY(isShown("lessonPanel"));
        QCOMPARE(isShown("jobPanel"), !presenting);
        const LanguageScope chinese(Language::SimplifiedChinese);
        tryEachPanel();
    }

    void aClickersKeysStepStartAndBlank()
    {
        const Player &player = m_app->player();
        press(Qt::Key_B);
        QVERIFY(!isShown("blankScreen"));
        press(Qt::Key_F5, Qt::ShiftModifier);
        press(Qt::Key_F5);
        QVERIFY(m_app->window()->isFullScreen());
        m_app->player().setGrain(Grain::Record);
        QList<int> steps = {0};
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_PageDown}) {
            press(key);
            QVERIFY(player.step() > steps.last());
            steps += player.step();
        }
        press(Qt::Key_Up);
        QCOMPARE(player.step(), steps[2]);
        press(Qt::Key_PageUp);
        QCOMPARE(player.step(), steps[1]);

        for (const auto &[blank, any] :
             {std::pair(Qt::Key_B, Qt::Key_Down), {Qt::Key_Period, Qt::Key_Period}, {Qt::Key_B, Qt::Key_Escape}}) {
            press(blank);
            QCOMPARE(m_app->window()->grab().toImage().pixelColor(300, 300), QColor(Qt::black));
            press(any);
            QVERIFY(!isShown("blankScreen"));
            QCOMPARE(player.step(), steps[1]);
            QVERIFY(m_app->window()->isFullScreen());
        }
    }

    void listsAndEditorsKeepTheirKeys()
    {
        m_app->find<QWidget>("reducers")->setFocus(Qt::MouseFocusReason);
        press(Qt::Key_Up);
        QCOMPARE(m_app->document().job().partition.reducers, 4);
        m_app->find<QWidget>("outputLines")->setFocus(Qt::MouseFocusReason);
        const QSignalSpy steps(&m_app->player(), &Player::stepChanged);
        press(Qt::Key_Down);
        QVERIFY(m_app->find<QAbstractItemView>("outputLines")->currentIndex().isValid());
        QCOMPARE(steps.size(), 0);

        present();
        press(Qt::Key_C);
        inComparators<QAbstractButton>("sortAsJava")->click();
        m_app->workbench().revealCode(CodePlace::Sort, 1);
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B, Qt::Key_C, Qt::Key_Return, Qt::Key_Down, Qt::Key_PageDown})
            press(key);
        QVERIFY(m_app->document().job().sort.java.startsWith(".bc"));
        QCOMPARE(m_app->player().step(), 0);
        press(Qt::Key_Escape);
        press(Qt::Key_Down);
        QCOMPARE(m_app->player().stopsPassed(), 2);
        QVERIFY(m_app->preferences().isPresenting());
    }

    void comparatorsChangeWithinThePresentation()
    {
        present();
        QTest::mouseClick(m_app->find<QAbstractButton>("showComparators"), Qt::LeftButton);
        settle();
        QVERIFY(chooseFromMenu(inComparators<QAbstractButton>("sortRow1"), "second, descending"));
        settle();
        QVERIFY(m_app->player().trace()->job.sort.by.back().descending);

        m_app->document().markSaved({});
        openProject("dearest-item");
        const JobOutline outline = m_app->player().trace()->outline;
        auto *code = inComparators<CodeEdit>("sourceCode");
        QCOMPARE(code->text(), outline.sort.source);
        inComparators<QAbstractButton>("toGroupSource")->click();
        QCOMPARE(code->text(), outline.group.source);
        code->append("// changed");
        settle();
        QVERIFY(m_app->player().trace()->outline.group.source.endsWith("// changed"));
        QVERIFY(m_app->preferences().isPresenting());
    }

    void aClickerAloneGetsThroughEveryLesson()
    {
        openLesson(1);
        present();
        for (const QString &path : bundledLessons()) {
            QTRY_COMPARE_WITH_TIMEOUT(lesson().lesson().path, path, 60000);
            settle();
            for (int page = 0; lesson().page(); ++page) {
                QCOMPARE(lesson().place(), page);
                QTRY_COMPARE(tooSmall(), "");
                const int right = lesson().rehearsed().rightChoice;
                if (lesson().isQuestionOpen())
                    QTRY_COMPARE(lessonPanel()->findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);
                for (int choice = 0; choice <= right; ++choice)
                    press(Qt::Key_Down);
                if (right >= 0) {
                    press(Qt::Key_Return);
                    QVERIFY(lesson().isPredictionRight() && !lesson().hasArrived());
                }
                press(Qt::Key_Return);
                QVERIFY(lesson().isWatching() || lesson().hasArrived());
                if (!lesson().hasArrived())
                    press(Qt::Key_PageDown);
                QCOMPARE(m_app->player().step(), lesson().rehearsed().to);
                press(Qt::Key_Down);
            }
            for (const bool isSolved : {false, true}) {
                press(Qt::Key_PageDown);
                QTRY_VERIFY_WITH_TIMEOUT(lesson().mark(), 60000);
                QCOMPARE(!lesson().mark()->fault, isSolved);
            }
            if (path != bundledLessons().last())
                press(Qt::Key_PageDown);
        }
    }

    void lettersPickAndThenBBlanksAgain()
    {
        openLesson(1);
        present();
        QVERIFY(visibleTextOf(m_app->find<QWidget>("lessonChoice1")).startsWith('B'));
        press(Qt::Key_B);
        QVERIFY(m_app->find<QAbstractButton>("lessonChoice1")->isChecked() && !isShown("blankScreen"));
        press(Qt::Key_B);
        QVERIFY(isShown("blankScreen"));
        press(Qt::Key_Return);
        QVERIFY(!lesson().isWatching());
        press(Qt::Key_Up);
        QVERIFY(!m_app->find<QAbstractButton>("lessonChoice1")->isChecked());
        press(Qt::Key_C);
        QVERIFY(lesson().isPredictionRight() && !isShown("comparatorPanel"));
    }

    void aClickerWithTwoKeysGetsOnAndBack()
    {
        openLesson(1);
        present();
        for (const auto &[forward, back] : {std::pair(Qt::Key_Down, Qt::Key_Up), {Qt::Key_PageDown, Qt::Key_PageUp}}) {
            const int page = lesson().place();
            for (int clicks = 0; clicks < 10 && lesson().place() == page; ++clicks)
                press(forward);
            QCOMPARE(lesson().place(), page + 1);
            press(back);
            QCOMPARE(lesson().place(), page);
            press(forward);
        }
    }

    void anOpenQuestionWithholdsItsAnswer()
    {
        Player &player = m_app->player();
        for (int number = 1; number <= bundledLessons().size(); ++number) {
            openLesson(number);
            QCOMPARE(m_app->find<QComboBox>("jobPicker")->currentText(), lesson().lesson().title.in("en"));
            for (; lesson().page(); lesson().goTo(lesson().place() + 1)) {
                settle();
                if (!lesson().isQuestionOpen())
                    continue;
                press(Qt::Key_F8);
                QVERIFY(!isShown("resultsPanel") && !isShown("runBanner"));
                QVERIFY(!m_app->find<QAction>("compare")->isEnabled());
                QVERIFY(!visibleTextOf(m_app->find<QWidget>("jobPanel")).contains("record"));
                player.goToEnd();
                QCOMPARE(player.step(), lesson().rehearsed().to);
                QVERIFY(isShown("resultsPanel"));
            }
        }
    }

    void anEditDoesNotOpenTheWayToTheAnswer()
    {
        openLesson(3);
        m_app->edit([](Job &job) { job.shuffle.mergeFactor = 20; });
        m_app->player().goToEnd();
        QCOMPARE(m_app->player().step(), lesson().rehearsed().to - 1);
        QVERIFY(!isShown("resultsPanel"));
    }

    void theRunBannerNeitherCoversNorMovesThePicture()
    {
        for (const QSize size : {QSize(1366, 768), QSize(910, 512)}) {
            resize(size);
            const QRect picture = stage()->geometry();
            m_app->edit([](Job &job) { job.reduceJava = "write(" + QString("a_long_name_").repeated(40) + ");"; });
            settle();
            QVERIFY(isShown("runBanner"));
            QCOMPARE(stage()->geometry(), picture);
            QCOMPARE(placeOf("runBanner").top(), placeOf("narration").top());
            QCOMPARE(illegibleTexts(m_app->find<QWidget>("runBanner")), QStringList());
            m_app->document().undoStack()->undo();
        }
        m_app->edit([](Job &job) { job.mapJava = "emit(first, second / (first - 60), second);"; });
        QVERIFY(isShown("runBanner"));
        press(Qt::Key_Right);
        QVERIFY(!isShown("runBanner"));
    }

    void aBookmarkIsAnEditThatRunsNothing()
    {
        Document &document = m_app->document();
        const QSignalSpy runs(&m_app->runner(), &Runner::started);
        const QSignalSpy tours(&document, &Document::tourChanged);
        m_app->player().play();
        addBookmark();
        QVERIFY(document.isModified());
        document.undoStack()->undo();
        QVERIFY(!document.isModified() && document.job().tour.bookmarks.empty());
        document.undoStack()->redo();
        QCOMPARE(tours.size(), 3);
        QCOMPARE(runs.size(), 0);
        QVERIFY(m_app->player().isPlaying());

        m_app->find<QAction>("compare")->trigger();
        QTRY_VERIFY(isShown("pairedOutput"));
        QVERIFY(!m_app->find<QWidget>("swapRuns")->isEnabled());
        const TourSpec tour = document.job().tour;
        QVERIFY(killAndRestore(*m_app, "看这里"));
        m_app->document().edit(loadJob(":/sample-data/word-count.toml"));
        QVERIFY(m_app->document().job().tour == tour);
        m_app->document().markSaved({});
        m_app->find<QAction>("editAsProject")->trigger();
        QVERIFY(m_app->document().job().project && m_app->document().job().tour == tour);
    }

    void aBookmarkLeavesALessonAsItIs()
    {
        openLesson(3);
        addBookmark();
        lesson().skipToStop();
        settle();
        QVERIFY(lesson().hasArrived());
        lesson().goTo(lesson().placeCount() - 1);
        lesson().showSolution();
        lesson().check();
        QTRY_VERIFY_WITH_TIMEOUT(lesson().mark(), 60000);
        QCOMPARE(m_app->document().job().tour.bookmarks.size(), 1);
        m_app->document().editTour({});
        QVERIFY(lesson().mark() && !lesson().mark()->fault);
    }
};

QTEST_MAIN(PresentingTest)
#include "presenting_test.moc"
