#include "app/scene/narration.h"
#include "app/window/stage/scene_view.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

void click(const WindowFixture &fixture, const char *button)
{
    QTest::mouseClick(fixture.find<QAbstractButton>(button), Qt::LeftButton);
}

std::array<Scene, 2> scenesOf(const WindowFixture &fixture)
{
    return {fixture.find<SceneView>("closeUp")->scene(), fixture.find<SceneView>("narration")->scene()};
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToStepGivesTheSameScene()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        player.setMotion(false);
        player.setGrain(Grain::Comparison);
        player.jumpTo(0);
        const int last = player.trace()->lastStep();
        std::vector<std::array<Scene, 2>> forwards = {scenesOf(fixture)};
        while (player.step() < last) {
            click(fixture, "stepForwardButton");
            forwards.push_back(scenesOf(fixture));
        }
        QCOMPARE(std::ssize(forwards), last + 1);
        for (int step = last - 1; step >= 0; --step) {
            click(fixture, "stepBackButton");
            QVERIFY2(scenesOf(fixture) == forwards[step], qPrintable(QString::number(step)));
            QVERIFY(forwards[step] != forwards[step + 1]);
        }
        for (int turn = 0; turn <= last; ++turn) {
            const int step = turn * 263 % (last + 1);
            fixture.find<QSlider>("scrubber")->setValue(step);
            QVERIFY2(scenesOf(fixture) == forwards[step], qPrintable(QString::number(step)));
        }
    }

    void motionComesToRestOnTheStep()
    {
        const WindowFixture fixture;
        fixture.player().setGrain(Grain::Comparison);
        fixture.player().jumpTo(5);
        const std::array<Scene, 2> atRest = scenesOf(fixture);
        fixture.player().jumpTo(4);
        click(fixture, "stepForwardButton");
        QVERIFY(scenesOf(fixture) != atRest);
        QTRY_VERIFY(scenesOf(fixture) == atRest);
    }

    void closeUpHasTheRoomThatItsLayoutIsTestedFor()
    {
        const WindowFixture fixture;
        const QSizeF size = fixture.find<SceneView>("closeUp")->scene().size;
        QVERIFY2(size.width() >= 819.5 && size.height() >= 389.5, QTest::toString(size));
    }

    void playsToTheEndAndStops()
    {
        const WindowFixture fixture;
        fixture.player().setGrain(Grain::Phase);
        fixture.player().setSpeed(200);
        QSignalSpy steps(&fixture.player(), &Player::stepChanged);
        click(fixture, "playButton");
        QVERIFY(fixture.player().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!fixture.player().isPlaying(), 60000);
        QCOMPARE(fixture.player().step(), fixture.player().trace()->lastStep());
        QCOMPARE(steps.size() + 1, std::ssize(stopsOf(*fixture.player().trace(), Grain::Phase)));
    }

    void spaceAndTheClickerFollowTheTour()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        const std::vector<Stop> tour = tourOf(*player.trace());
        for (const Stop &stop : std::span(tour).subspan(1)) {
            QTest::keyClick(fixture.window(), Qt::Key_PageDown);
            QCOMPARE(player.moment().to, stop.frame);
        }
        for (size_t stop = tour.size() - 1; stop-- > 0;) {
            QTest::keyClick(fixture.window(), Qt::Key_PageUp);
            QCOMPARE(player.moment().to, tour[stop].frame);
        }
        player.setSpeed(500);
        QSignalSpy steps(&player, &Player::stepChanged);
        QTest::keyClick(fixture.window(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isPlaying(), 60000);
        QCOMPARE(steps.size() + 1, std::ssize(tour));
    }

    void anEditKeepsTheStopOfTheTour()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        while (player.trace()->steps[player.step()].kind() != StepKind::CallStart)
            player.stepForward();
        const auto before = player.trace();
        Job job = fixture.document().job();
        job.sort.by[1].descending = true;
        fixture.document().edit(job);
        QTRY_VERIFY(player.trace() != before);
        QCOMPARE(player.trace()->steps[player.step()].kind(), StepKind::CallStart);
        QCOMPARE(player.stops().at(player.stopsPassed() - 1).frame, player.moment().to);
    }

    void aBookmarkIsKeptWithTheJobAndCanReplaceTheTour()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        const auto trace = player.trace();
        player.jumpTo(200);
        QTest::keyClick(fixture.window(), Qt::Key_M);
        QTest::keyClicks(fixture.find<QLineEdit>("bookmarkNote"), "Why <b>this</b> one?");
        click(fixture, "keepBookmark");
        QTRY_COMPARE(fixture.document().job().tour.bookmarks.size(), 1U);
        fixture.find<QAction>("onlyBookmarks")->trigger();
        QCOMPARE(player.trace(), trace);

        player.goToStart();
        player.stepForward();
        QCOMPARE(player.step(), 200);
        QCOMPARE(player.stops().size(), 1U);
        QVERIFY(fixture.find<SceneView>("narration")->accessibleDescription().endsWith("Why <b>this</b> one?"));
    }

    void theTourGoesOnToAProjectsNextJob()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        fixture.workbench().openFile(sourcePath("sample-data/projects/word-ranking/job.toml"));
        QTRY_VERIFY(player.trace() && player.trace()->chain.size() == 2);
        QVERIFY(player.trace()->chain[1].readsPrevious);
        const size_t stops = player.stops().size();
        for (size_t stop = 0; stop < stops; ++stop)
            player.stepForward();
        QTRY_COMPARE(player.trace()->placeInChain, 1);
        QVERIFY(player.showsOverview() && player.stops().size() < stops / 2);
        player.stepBack();
        QTRY_COMPARE(player.trace()->placeInChain, 0);
        QCOMPARE(player.step(), player.trace()->lastStep());
    }

    void barrierHoldsUntilLifted()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        player.setGrain(Grain::Comparison);
        player.setBarrier(7);
        click(fixture, "nextPhaseButton");
        click(fixture, "stepForwardButton");
        player.goToEnd();
        QCOMPARE(player.step(), 7);
        player.setBarrier(-1);
        click(fixture, "stepForwardButton");
        QCOMPARE(player.step(), 8);
    }

    void aClickInTheOverviewOrTheJobMapOpensACloseUp()
    {
        const WindowFixture fixture;
        auto *picture = fixture.find<SceneView>("closeUp");
        const auto clickOn = [&](const QString &title) {
            const std::vector<Hotspot> spots = picture->scene().hotspots;
            const auto spot = std::ranges::find(spots, title, &Hotspot::tooltip);
            if (spot != spots.end())
                QTest::mouseClick(picture, Qt::LeftButton, {}, (spot->rect.center() * picture->scale()).toPoint());
            return picture->accessibleDescription() == title;
        };
        QVERIFY(fixture.player().showsOverview());
        QVERIFY(clickOn("ReduceTask 1 · merging"));
        QVERIFY(clickOn("MapTask 1 · ring buffer"));
        QTest::keyClick(fixture.window(), Qt::Key_J);
        QVERIFY(!clickOn("ReduceTask 1 · merging"));
        click(fixture, "overviewButton");
        QVERIFY(clickOn("ReduceTask 1 · merging"));
    }

    void clickOnCardFollowsItToItsGroup()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        player.setMotion(false);
        player.jumpTo(firstStepOf(*player.trace(), Phase::Sort, 0));
        auto *closeUp = fixture.find<SceneView>("closeUp");
        const RecordId record = 1;
        QTest::mouseClick(closeUp, Qt::LeftButton, {}, (closeUp->scene().places[record] * closeUp->scale()).toPoint());
        QCOMPARE(player.followed(), record);
        const QString path = fixture.find<QLabel>("followedPath")->text().replace(QChar::Nbsp, ' ');
        for (const char *place :
             {"(50, 51)", "line 2", "MapTask 0", "partition 2", "spill 0", "ReduceTask 2", "group 3"})
            QVERIFY2(path.contains(place), place);

        QSet<Phase> phases;
        while (fixture.find<QAbstractButton>("nextStepOfRecord")->isEnabled()) {
            click(fixture, "nextStepOfRecord");
            phases += player.trace()->steps[player.step()].phase;
            const Scene scene = closeUp->scene();
            QVERIFY(scene.places.contains(record) || scene.docks.contains(record));
        }
        QCOMPARE(phases, QSet({Phase::Sort, Phase::Spill, Phase::Merge, Phase::Shuffle, Phase::Group, Phase::Reduce}));
        click(fixture, "stopFollowing");
        QCOMPARE(player.followed(), -1);
    }

    void narrationNamesTheKeysInEachLanguage()
    {
        const WindowFixture fixture;
        const Trace &trace = *fixture.player().trace();
        fixture.player().jumpTo(firstStepOf(trace, Phase::Sort, 0) + 1);
        const auto *narration = fixture.find<SceneView>("narration");
        QCOMPARE(narration->accessibleDescription(),
                 "Both are in P0, so the sort comparator takes (60, 52) and (60, 53). "
                 "They are equal in the field first. In the field second, 52 < 53. "
                 "It returns −1, so the key (60, 52) goes first: they stay.");
        fixture.preferences().setLanguage(Language::SimplifiedChinese);
        QTRY_VERIFY(narration->accessibleDescription().contains("排序比较器比较 (60, 52) 和 (60, 53)"));
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
