#include "app/window/session/samples.h"
#include "app/window/stage/stage.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

QList<QToolButton *> tabsOf(const WindowFixture &app)
{
    return app.find<QWidget>("resultsPanel")->findChildren<QToolButton *>(QRegularExpression("Tab$"));
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensReadyToPlay()
    {
        const WindowFixture app;
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(app.find<QComboBox>("jobPicker")->currentText(), "Secondary sort");
        QCOMPARE(app.player().trace()->records.size(), 42);
        QCOMPARE(app.window()->size(), QSize(1366, 768));
        const QSize stage = app.window()->findChild<Stage *>()->size();
        QVERIFY(stage.width() >= 820 && stage.height() >= 700);
        QCOMPARE(app.find<QWidget>("jobPanel")->findChild<QScrollArea *>()->verticalScrollBar()->maximum(), 0);
        press(Qt::Key_Space);
        QVERIFY(app.player().isPlaying());
    }

    void keysReachThePlayerFromAnyControl()
    {
        const WindowFixture app;
        const Job job = app.document().job();
        const auto grain = [&] { return app.player().trace()->steps[app.player().step()].grain; };
        for (const char *name : {"reducers", "jobPicker", "sortRow0", "outputLines"}) {
            app.find<QWidget>(name)->setFocus(Qt::MouseFocusReason);
            press(Qt::Key_End);
            QCOMPARE(app.player().step(), app.player().trace()->lastStep());
            press(Qt::Key_Home);
            press(Qt::Key_Right);
            press(Qt::Key_Right);
            const int first = app.player().step();
            QVERIFY(first > 0);
            press(Qt::Key_PageDown);
            QVERIFY(app.player().step() > first);
            press(Qt::Key_PageUp);
            QCOMPARE(app.player().step(), first);
            press(Qt::Key_Right, Qt::ShiftModifier);
            QVERIFY(app.player().step() > first && grain() == Grain::Phase);
            press(Qt::Key_Space);
            QVERIFY(app.player().isPlaying());
        }
        QVERIFY(app.document().job() == job);
    }

    void enterChoosesInAnOpenList()
    {
        const WindowFixture app;
        auto *grains = app.find<QComboBox>("grain");
        grains->showPopup();
        QTest::keyClick(grains->view(), Qt::Key_Down);
        QTest::keyClick(grains->view(), Qt::Key_Return);
        QTRY_COMPARE(app.player().grain(), Grain::Phase);
        QCOMPARE(app.player().step(), 0);
    }

    void typingDoesNotPlay()
    {
        const WindowFixture app;
        app.workbench().revealCode(CodePlace::Reduce, 1);
        const QString before = app.document().job().reduceJava;
        press(Qt::Key_Space);
        press(Qt::Key_Right);
        QTRY_VERIFY(app.document().job().reduceJava != before);
        QVERIFY(!app.player().isPlaying());
        QCOMPARE(app.player().step(), 0);
        press(Qt::Key_Escape);
        press(Qt::Key_Space);
        QVERIFY(app.player().isPlaying());
    }

    void tabReachesEveryControlAndShowsWhere()
    {
        const WindowFixture app;
        QStringList visited;
        for (int i = 0; i < 100 && !visited.contains("reducers"); ++i) {
            press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        }
        const QWidget *slider = app.find<QSlider>("reducers");
        QCOMPARE(QApplication::focusWidget(), slider);
        QVERIFY(visited.indexOf("sortRow0") > 0 && visited.indexOf("sortRow0") + 1 == visited.indexOf("sortRow1"));
        QTRY_VERIFY(
            app.find<QWidget>("focusRing")->geometry().contains(slider->mapTo(app.window(), slider->rect().center())));
        QVERIFY(app.find<QWidget>("focusRing")->isVisible());
        press(Qt::Key_Right);
        QCOMPARE(app.document().job().partition.reducers, 4);
        QCOMPARE(app.player().step(), 0);
    }

    void presentingLeavesOnlyThePictureAndTheLesson()
    {
        const WindowFixture app;
        auto *lesson = new QLabel("lesson");
        app.workbench().showLessonPanel(lesson);
        press(Qt::Key_F11);
        QVERIFY(app.window()->isFullScreen());
        QVERIFY(lesson->isVisible());
        for (const char *name : {"topBar", "jobPanel", "resultsPanel"})
            QVERIFY(!app.find<QWidget>(name)->isVisible());
        QTRY_VERIFY(QApplication::focusWidget());
        press(Qt::Key_Escape);
        QVERIFY(!app.window()->isFullScreen());
        for (const char *name : {"topBar", "jobPanel", "resultsPanel"})
            QVERIFY(app.find<QWidget>(name)->isVisible());
    }

    void zoomFoldsThePanelsThatNoLongerFit()
    {
        const WindowFixture app;
        for (int i = 0; i < 3; ++i)
            press(Qt::Key_Equal, Qt::ControlModifier);
        QCOMPARE(app.find<QToolButton>("resetZoom")->text(), "150 %");
        QCOMPARE(app.find<QLabel>("mapsValue")->fontInfo().pixelSize(), 21);
        QVERIFY(!app.find<QWidget>("resultsPanel")->isVisible());
        QCoreApplication::processEvents();
        QCOMPARE(app.window()->size(), QSize(1366, 768));
        press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(app.find<QWidget>("resultsPanel")->isVisible());
    }

    void aNarrowWindowDropsButtonsRatherThanCutThem()
    {
        const WindowFixture app;
        for (const int width : {1280, 1024, 900, 1366}) {
            app.window()->resize(width, 700);
            QTest::qWait(20);
            QCOMPARE(app.window()->width(), width);
            QCOMPARE(illegibleTexts(app.find<QWidget>("topBar")), QStringList());
        }
        QVERIFY(app.find<QToolButton>("jobPanelShown")->isVisible());
    }

    void choicesAreKeptForTheNextStart()
    {
        WindowFixture app;
        QVERIFY(chooseFromMenu(app.find<QToolButton>("viewMenu"), "Dark theme"));
        QVERIFY(chooseFromMenu(app.find<QToolButton>("viewMenu"), "Reduce motion"));
        QVERIFY(chooseFromMenu(app.find<QToolButton>("languageMenu"), "简体中文"));
        QTRY_COMPARE(app.find<QComboBox>("jobPicker")->currentText(), "二次排序");
        installLanguage(Language::English);
        app.restart();
        QCOMPARE(app.find<QComboBox>("jobPicker")->currentText(), "二次排序");
        QCOMPARE(app.window()->palette().window().color(), Theme::dark().backdrop);
        press(Qt::Key_Right);
        QCOMPARE(app.player().moment().progress, 1.0);
    }

    void everyTextIsLegibleAndEveryControlNamed_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : allLanguages)
            QTest::newRow(qPrintable(codeOf(language))) << language;
    }

    void everyTextIsLegibleAndEveryControlNamed()
    {
        QFETCH(Language, language);
        const WindowFixture app;
        app.preferences().setLanguage(language);
        QStringList faults;
        const auto inspect = [&] {
            app.waitForRun();
            QTest::qWait(20);
            faults << illegibleTexts(app.window()) << namelessControls(app.window());
        };
        for (const Sample &sample : allSamples()) {
            app.workbench().openFile(sample.path);
            inspect();
        }
        app.workbench().openFile(":/sample-data/word-count.toml");
        app.waitForRun();
        app.player().goToEnd();
        for (QToolButton *tab : tabsOf(app)) {
            tab->click();
            inspect();
        }
        app.workbench().showTab("output");
        app.edit([](Job &job) { job.mapJava = "emit(line, 1 / 0);"; });
        inspect();
        app.edit([](Job &job) { job.mapJava = "emit("; });
        inspect();
        app.edit([](Job &job) {
            job.mapJava = "for (int i = 0; i < 400; i++) emit(\"w\" + i, 1);";
            job.shuffle = {};
        });
        QVERIFY(app.runner().largeRun());
        inspect();
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QCOMPARE(app.window()->size(), QSize(1366, 768));
    }

    void theChecksThemselvesFindFaults()
    {
        QWidget window;
        (new QLabel("A text that is far too long", &window))->setGeometry(0, 0, 20, 30);
        (new QLabel("tiny", &window))->setFont(textFont(9));
        new QSlider(&window);
        window.resize(200, 200);
        window.show();
        QCOMPARE(illegibleTexts(&window), QStringList({"cut off: A text that is far too long", "too small: tiny"}));
        QCOMPARE(namelessControls(&window).size(), 1);
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
