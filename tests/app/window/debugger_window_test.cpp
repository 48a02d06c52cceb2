#include "app/window/debugger/debug_session.h"
#include "app/window/debugger/debugger_page.h"
#include "app/window/debugger/source_view.h"
#include "core/job/job_file.h"
#include "tests/app/support/language_scope.h"
#include "tests/app/support/presenter.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/core/support/files.h"
#include "tests/core/support/project_runs.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>
#include <QTreeWidget>

using namespace shufflescope;
using namespace shufflescope::test;

class DebuggerWindowTest : public QObject, Presenter {
    Q_OBJECT

    [[nodiscard]] DebuggerPage *page() const { return m_app->window()->findChild<DebuggerPage *>(); }
    [[nodiscard]] QString title() const { return m_app->find<QLabel>("debugTitle")->text(); }
    [[nodiscard]] QString caption() const { return m_app->find<QLabel>("debugCaption")->text(); }
    [[nodiscard]] QString remark() const { return m_app->find<QLabel>("debugConsequence")->text(); }
    [[nodiscard]] int line() const { return m_app->find<SourceView>("debugCode")->cursorLine(); }

    [[nodiscard]] QString variable(const QString &name) const
    {
        const auto found = m_app->find<QTreeWidget>("debugVariables")->findItems(name, Qt::MatchExactly);
        return found.isEmpty() ? QString() : found.front()->text(1);
    }

    void awaitReplay() const
    {
        settle();
        if (!QTest::qWaitFor([&] { return !page() || !page()->session().isBusy(); }, 60000))
            qFatal("The replay does not end");
        settle();
    }

    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        press(key, modifiers);
        awaitReplay();
    }

    void click(const QString &name) const
    {
        QTest::mouseClick(m_app->find<QPushButton>(name), Qt::LeftButton);
        awaitReplay();
    }

    void takeBannersDebug() const
    {
        for (QPushButton *offer : m_app->find<QWidget>("runBanner")->findChildren<QPushButton *>()) {
            if (offer->isVisible() && offer->text() == "Debug")
                QTest::mouseClick(offer, Qt::LeftButton);
        }
        awaitReplay();
    }

    void goTo(StepKind kind) const
    {
        const std::vector<Step> &steps = m_app->runner().trace()->steps;
        m_app->player().jumpTo(static_cast<int>(std::ranges::find(steps, kind, &Step::kind) - steps.begin()));
    }

    /// Its mapper parses each row as a number, on line 3.
    void loadNumbers(const QString &input) const
    {
        m_app->load({.project = smallProject(
                         "public static class M extends Mapper<Object, Text, LongWritable, Text> { public void "
                         "map(Object at, Text row, Context context) throws IOException, InterruptedException {\n"
                         "long number = Long.parseLong(row.toString());\n"
                         "context.write(new LongWritable(number), row); } }",
                         "job.setMapperClass(M.class);", input)});
        settle();
    }

private slots:
    void init() { m_app = std::make_unique<WindowFixture>(); }
    void cleanup() { m_app.reset(); }

    void dOpensTheNearestCallOfTheOpeningJobAndClosesIt()
    {
        QVERIFY(!page());
        type(Qt::Key_D);
        QCOMPARE(title(), "MapTask 0 · map(), call 1");
        QVERIFY(remark().endsWith("This is the nearest call of your Java."));
        QCOMPARE(variable("first"), m_app->runner().trace()->lines.front().text.section(' ', 0, 0));
        type(Qt::Key_D);
        QVERIFY(!isShown("debuggerPage"));
        QVERIFY(stage()->isVisible());
        QCOMPARE(m_app->runner().trace()->steps[m_app->player().step()].kind(), StepKind::Emit);
    }

    void thePlayerFollowsTheStepsAndGetsItsKeysBack()
    {
        goTo(StepKind::CallStart);
        const int start = m_app->player().step();
        type(Qt::Key_D);
        QCOMPARE(title(), "ReduceTask 0 · reduce(), call 1");
        type(Qt::Key_Right);
        QCOMPARE(line(), 2);
        QCOMPARE(m_app->runner().trace()->steps[m_app->player().step()].kind(), StepKind::ValueRead);
        QCOMPARE(m_app->find<QTableWidget>("debugRecords")->item(0, 2)->text(), "this one");
        QCOMPARE(m_app->find<QListWidget>("debugWritten")->count(), 0);
        click("debugOver");
        QCOMPARE(m_app->find<QListWidget>("debugWritten")->count(), 1);
        click("debugBack");
        type(Qt::Key_Left);
        QCOMPARE(m_app->player().step(), start);
        type(Qt::Key_Escape);
        type(Qt::Key_Home);
        QCOMPARE(m_app->player().step(), 0);
    }

    void breakpointsOnALineAndOnAKeyAreFound()
    {
        openProject("dearest-item");
        type(Qt::Key_D);
        QCOMPARE(title(), "Driver · main()");
        type(Qt::Key_N);
        QVERIFY(remark().startsWith("First click beside a line"));

        auto *key = m_app->find<QLineEdit>("debugKey");
        m_app->find<QComboBox>("debugKeyRole")->setCurrentText("is reduced");
        key->setFocus();
        QTest::keyClicks(key, "3");
        type(Qt::Key_Return);
        QCOMPARE(title(), "ReduceTask 0 · reduce(), call 3");
        QVERIFY(variable("mostExpensive").contains("232.8"));

        key->clear();
        type(Qt::Key_F9);
        type(Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(title(), "ReduceTask 0 · reduce(), call 2");
        QVERIFY(m_app->find<SourceView>("debugCode")->markersAtLine(line() - 1) & 1 << SourceView::breakpointMarker);
    }

    void theBannerLeadsToTheException_data()
    {
        QTest::addColumn<int>("goodRows");
        QTest::newRow("small") << 2;
        QTest::newRow("large") << 3000;
    }

    void theBannerLeadsToTheException()
    {
        QFETCH(int, goodRows);
        loadNumbers(QString("7\n").repeated(goodRows) + "total\n");
        takeBannersDebug();
        QCOMPARE(title(), QString("MapTask 0 · map(), call %1").arg(goodRows + 1));
        QVERIFY(caption().startsWith("Line 3 throws NumberFormatException"));
        QVERIFY(variable("row").endsWith("\"total\""));
    }

    void aLargeJobOpensOnItsFirstRows()
    {
        loadNumbers(QString("7\n").repeated(3000));
        type(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(page()->session().view(), 60000);
        QVERIFY(page()->session().subject().isFirstRows);
        m_app->runner().animateFirstRows(false);
        QVERIFY(!isShown("debuggerPage"));
    }

    void itFollowsAnEditAndAnotherJobOfTheChain()
    {
        goTo(StepKind::CallStart);
        type(Qt::Key_D);
        m_app->edit([](Job &job) { job.reduceJava = "int answer = 42;\nwrite(answer, answer);"; });
        awaitReplay();
        goTo(StepKind::CallStart);
        awaitReplay();
        type(Qt::Key_Right);
        QCOMPARE(variable("answer"), "42");

        m_app->load(loadJob(":/sample-data/projects/word-ranking/job.toml"));
        settle();
        QVERIFY(!isShown("debuggerPage"));
        goTo(StepKind::Emit);
        type(Qt::Key_D);
        const QString firstMapper = m_app->find<QListWidget>("debugStack")->item(0)->text();
        m_app->runner().showJob(1);
        goTo(StepKind::Emit);
        awaitReplay();
        QCOMPARE(title(), "MapTask 0 · map(), call 1");
        QVERIFY(m_app->find<QListWidget>("debugStack")->item(0)->text() != firstMapper);
    }

    void whatCleanupWritesIsListed()
    {
        m_app->load(loadJob(sourcePath("tests/projects/stage2-top-n-treemap/job.toml")));
        settle();
        goTo(StepKind::MapEnd);
        type(Qt::Key_D);
        QCOMPARE(title(), "MapTask 0 · cleanup()");
        QCOMPARE(m_app->find<QListWidget>("debugWritten")->count(), 0);
        type(Qt::Key_U);
        QCOMPARE(m_app->find<QListWidget>("debugWritten")->count(),
                 std::ssize(m_app->runner().trace()->spills[0].arrivals));
    }

    void aQuestionOfALessonClosesIt()
    {
        type(Qt::Key_D);
        m_app->runner().withholdResults(true);
        QVERIFY(!isShown("debuggerPage"));
        type(Qt::Key_D);
        QVERIFY(!isShown("debuggerPage"));
    }

    void aNarrowWindowOffersItInTheViewMenu()
    {
        resize({900, 700});
        QVERIFY(chooseFromMenu(m_app->find<QToolButton>("viewMenu"), "Debug"));
        QVERIFY(isShown("debuggerPage"));
        resize({1024, 768});
        QVERIFY(m_app->find<QToolButton>("debug")->isVisible());
    }

    void itFitsASmallWindowInEachLanguage()
    {
        openProject("dearest-item");
        goTo(StepKind::CallStart);
        type(Qt::Key_D);
        for (const Language language : {Language::English, Language::SimplifiedChinese}) {
            const LanguageScope scope(language);
            resize({1024, 768});
            QCOMPARE(m_app->window()->width(), 1024);
            QCOMPARE(illegibleTexts(page()), QStringList());
            QCOMPARE(namelessControls(page()), QStringList());
            QCOMPARE(title().contains("call"), language == Language::English);
        }
    }
};

QTEST_MAIN(DebuggerWindowTest)
#include "debugger_window_test.moc"
