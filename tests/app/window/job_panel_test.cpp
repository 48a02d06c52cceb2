#include "app/window/session/samples.h"
#include "core/trace/queries.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <QUndoStack>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

QStringList groupOf20(const WindowFixture &app)
{
    return outputLinesOf(app).filter(QRegularExpression("^20\t"));
}

int firstStepWhere(const Trace &trace, const std::function<bool(int)> &test)
{
    int step = 0;
    while (step < trace.lastStep() && !test(step))
        ++step;
    return step;
}

void click(const WindowFixture &app, const QString &name)
{
    QTest::mouseClick(app.find<QAbstractButton>(name), Qt::LeftButton);
    app.waitForRun();
}

const QStringList rising = {"20\t21", "20\t53", "20\t522"};
const QStringList falling = {"20\t522", "20\t53", "20\t21"};

} // namespace

class JobPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aDirectionChangesTheWholeResultAtOnce()
    {
        const WindowFixture app;
        QCOMPARE(outputLinesOf(app).size(), 42);
        QCOMPARE(groupOf20(app), rising);

        QVERIFY(chooseFromMenu(app.find<QPushButton>("sortRow1"), "second, descending"));
        app.waitForRun();
        QCOMPARE(groupOf20(app), falling);
        QVERIFY(app.window()->isWindowModified());

        QTest::keyClick(app.window(), Qt::Key_Z, Qt::ControlModifier);
        app.waitForRun();
        QCOMPARE(groupOf20(app), rising);
        QVERIFY(!app.window()->isWindowModified());
        QTest::keyClick(app.window(), Qt::Key_Y, Qt::ControlModifier);
        app.waitForRun();
        QCOMPARE(groupOf20(app), falling);
    }

    void theHashOfTheWholeKeyStaysInTheList()
    {
        const WindowFixture app;
        app.edit([](Job &job) { job.partition = {3, {"first"}, {}, false, {}}; });
        auto *list = app.find<QComboBox>("partitionChoices");
        emit list->activated(list->findText("Hash of the whole key"));
        app.waitForRun();
        const Job chosen = app.document().job();
        QVERIFY(chosen.partition.java.contains("key.hashCode()"));
        QVERIFY(list->isVisible());
        click(app, "partitionAsJava");
        QVERIFY(!list->isVisible());
        click(app, "partitionAsRule");
        QCOMPARE(list->currentText(), "Hash of the whole key");
        QVERIFY(app.document().job() == chosen);
    }

    void rowsAreAddedMovedAndRemoved()
    {
        const WindowFixture app;
        using Rule = std::vector<RuleTerm>;
        QVERIFY(chooseFromMenu(app.find<QToolButton>("groupAddField"), "second"));
        QCOMPARE(app.document().job().group.by, (Rule{{"first"}, {"second"}}));
        QVERIFY(!app.find<QToolButton>("groupAddField")->isVisible());
        QVERIFY(chooseFromMenu(app.find<QPushButton>("groupRow1"), "Move up"));
        QVERIFY(chooseFromMenu(app.find<QPushButton>("groupRow1"), "Remove"));
        QCOMPARE(app.document().job().group.by, (Rule{{"second"}}));
        QVERIFY(chooseFromMenu(app.find<QPushButton>("groupRow0"), "Remove"));
        QVERIFY(app.document().job().group.isDefault());
    }

    void everyRuleMeansTheSameAsJava_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<CodePlace>("place");
        QTest::newRow("sort") << "sort" << CodePlace::Sort;
        QTest::newRow("group") << "group" << CodePlace::Group;
        QTest::newRow("partition") << "partition" << CodePlace::Partition;
    }

    void everyRuleMeansTheSameAsJava()
    {
        QFETCH(QString, name);
        QFETCH(CodePlace, place);
        const WindowFixture app;
        const Job before = app.document().job();
        const QStringList output = outputLinesOf(app);
        QVERIFY(!app.window()->findChild<QWidget *>(name + "Editor"));

        click(app, name + "AsJava");
        QVERIFY(!app.document().job().java(place).isEmpty());
        QVERIFY(app.find<QWidget>(name + "Editor")->isVisible());
        QVERIFY(!app.runner().error());
        QCOMPARE(outputLinesOf(app), output);

        // Neither the rule nor the user's changes to the Java are lost by looking at the other.
        const QString edited = app.document().job().java(place) + "// mine\n";
        app.edit([&](Job &job) { job.setJava(place, edited); });
        click(app, name + "AsRule");
        QVERIFY(app.document().job() == before);
        click(app, name + "AsJava");
        QCOMPARE(app.document().job().java(place), edited);
    }

    void everyReadyChoiceOfEverySampleRunsOrNamesItsConflict()
    {
        const WindowFixture app;
        for (const Sample &sample : allSamples()) {
            app.workbench().openFile(sample.path);
            for (const char *name : {"partitionChoices", "combineChoices", "reduceChoices"}) {
                auto *list = app.find<QComboBox>(name);
                for (int index = 0; index < list->count(); ++index) {
                    emit list->activated(index);
                    app.waitForRun();
                    if (const std::optional<Error> &error = app.runner().error())
                        QVERIFY2(error->text().contains("would give a wrong answer") &&
                                     error->text().contains(list->currentText()),
                                 qPrintable(error->text()));
                    else
                        QVERIFY2(!app.runner().trace()->failure, qPrintable(list->currentText()));
                    app.document().undoStack()->setIndex(0);
                }
            }
        }
    }

    void aWholeJobNeedsNoJava()
    {
        const WindowFixture app;
        app.workbench().openFile(":/sample-data/simple-sort.toml");
        auto *map = app.find<QComboBox>("mapChoices");
        QTest::keyClick(map, Qt::Key_Down);
        app.waitForRun();
        QCOMPARE(map->currentText(), "Each row's first, with the count 1");
        QCOMPARE(groupOf20(app), QStringList(3, "20\t1"));

        auto *reducer = app.find<QComboBox>("reduceChoices");
        const int sum = reducer->findText("The sum of count");
        for (int row = reducer->currentIndex(); row < sum; ++row)
            QTest::keyClick(reducer, Qt::Key_Down);
        app.waitForRun();
        QCOMPARE(groupOf20(app), QStringList{"20\t3"});
    }

    void aSliderMoveIsOneEdit()
    {
        const WindowFixture app;
        QCOMPARE(app.find<QLabel>("bufferValue")->text(), "320 B, about 8 records");
        for (int i = 0; i < 2; ++i) {
            QTest::keyClick(app.find<QSlider>("maps"), Qt::Key_Up);
            app.waitForRun();
        }
        QCOMPARE(app.runner().trace()->maps.size(), 4);
        QCOMPARE(app.find<QLabel>("mapsValue")->text(), "4");
        QCOMPARE(app.document().undoStack()->count(), 1);
        QTest::keyClick(app.find<QSlider>("buffer"), Qt::Key_Up);
        QCOMPARE(app.find<QLabel>("bufferValue")->text(), "400 B, about 10 records");
        QCOMPARE(app.document().undoStack()->count(), 2);
    }

    void moreReducersPartitionByTheGroupingFields()
    {
        const WindowFixture app;
        app.workbench().openFile(":/sample-data/dearest-item.toml");
        QTest::keyClick(app.find<QSlider>("reducers"), Qt::Key_Up);
        app.waitForRun();
        QCOMPARE(app.runner().trace()->reducers.size(), 2);
        QCOMPARE(app.document().job().partition.by, QStringList{"orderId"});
    }

    void theRowThatDecidedIsMarked()
    {
        const WindowFixture app;
        const Trace &trace = *app.player().trace();
        for (const int term : {0, 1}) {
            app.player().jumpTo(firstStepWhere(trace, [&](int step) {
                return decisionAt(trace, step) == Decision{CodePlace::Sort, term, 0};
            }));
            QCOMPARE(app.find<QWidget>("sortRow0")->property("decided").toBool(), term == 0);
            QCOMPARE(app.find<QWidget>("sortRow1")->property("decided").toBool(), term == 1);
            QVERIFY(!app.find<QWidget>("groupRow0")->property("decided").toBool());
        }
    }

    void anEditKeepsThePlayersPlace()
    {
        const WindowFixture app;
        const auto now = [&] { return app.player().trace()->steps[app.player().step()]; };
        app.player().setGrain(Grain::Comparison);
        app.player().jumpTo(firstStepOf(*app.player().trace(), Phase::Sort, 1) + 3);
        app.player().play();
        app.edit([](Job &job) { job.sort.by[1].descending = true; });
        QVERIFY(app.player().isPlaying());
        QCOMPARE(now().phase, Phase::Sort);
        QCOMPARE(now().map, 1);

        app.player().goToEnd();
        app.edit([](Job &job) { job.partition.reducers = 5; });
        QCOMPARE(now().kind(), StepKind::JobEnd);
    }

    void theLastOfManyQuickEditsWins()
    {
        const WindowFixture app;
        Job job = app.document().job();
        QSignalSpy finished(&app.runner(), &Runner::finished);
        for (int reducers = 1; reducers <= 30; ++reducers) {
            job.partition.reducers = reducers;
            app.document().edit(job);
        }
        app.waitForRun();
        QCOMPARE(finished.size(), 1);
        QVERIFY(app.player().trace()->job == job);
    }

    void anErrorLeavesTheLastGoodRunAsStale()
    {
        const WindowFixture app;
        const auto good = app.player().trace();
        const auto *banner = app.find<QWidget>("runBanner");
        QVERIFY(!banner->isVisible());
        app.edit([](Job &job) { job.reduceJava = "\nwrite(kee);"; });
        QVERIFY(app.runner().isStale());
        QCOMPARE(app.player().trace(), good);
        QVERIFY(banner->isVisible());

        QTest::mouseClick(banner->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(app.find<QWidget>("reduceEditor")->isVisible());
        app.document().undoStack()->undo();
        app.waitForRun();
        QVERIFY(!app.runner().isStale());
        QVERIFY(!banner->isVisible());
    }

    void aFailingJobPlaysUpToItsFailure()
    {
        const WindowFixture app;
        app.edit([](Job &job) { job.mapJava = "emit(first, second / (first - 60), second);"; });
        QVERIFY(!app.runner().isStale());
        QTest::mouseClick(app.find<QWidget>("runBanner")->findChild<QPushButton *>(), Qt::LeftButton);
        QCOMPARE(app.player().trace()->steps[app.player().step()].kind(), StepKind::Failure);
    }

    void resultsLeadToTheirSteps()
    {
        const WindowFixture app;
        app.edit([](Job &job) { job.reduceJava = "System.out.println(\"call\");" + job.reduceJava; });
        const Trace &trace = *app.player().trace();
        auto *output = app.find<QTableView>("outputLines");
        const QModelIndex line =
            output->model()
                ->match(output->model()->index(0, 0), Qt::DisplayRole, trace.reducers[0].lines[2].text)
                .value(0);
        QTest::mouseClick(output->viewport(), Qt::LeftButton, {}, output->visualRect(line).center());
        QCOMPARE(app.player().step(), trace.reducers[0].lines[2].step);

        click(app, "countersTab");
        QCOMPARE(app.find<QLabel>("REDUCE_OUTPUT_RECORDS")->text(), "3");
        app.player().goToStart();
        QCOMPARE(app.find<QLabel>("MAP_INPUT_RECORDS")->text(), "0");
        app.player().goToEnd();
        QCOMPARE(app.find<QLabel>("MAP_INPUT_RECORDS")->text(), "42");

        click(app, "consoleTab");
        auto *console = app.find<QTreeView>("consoleLines");
        QCOMPARE(console->model()->rowCount(), trace.calls.size());
        QTest::mouseClick(console->viewport(), Qt::LeftButton, {},
                          console->visualRect(console->model()->index(1, 1)).center());
        QCOMPARE(app.player().step(), trace.console[1].step);
    }
};

QTEST_MAIN(JobPanelTest)
#include "job_panel_test.moc"
