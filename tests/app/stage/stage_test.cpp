#include "app/scene/close_up.h"
#include "app/scene/narration.h"
#include "app/window/stage/scene_view.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"
#include "tests/app/support/window_fixture.h"

#include <QAbstractButton>
#include <QLabel>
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

std::array<Scene, 3> scenesOf(const WindowFixture &fixture)
{
    return {fixture.find<SceneView>("jobMap")->scene(), fixture.find<SceneView>("closeUp")->scene(),
            fixture.find<SceneView>("narration")->scene()};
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
        const int last = player.trace()->lastStep();
        std::vector<std::array<Scene, 3>> forwards = {scenesOf(fixture)};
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
        fixture.player().jumpTo(5);
        const std::array<Scene, 3> atRest = scenesOf(fixture);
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

    void barrierHoldsUntilLifted()
    {
        const WindowFixture fixture;
        Player &player = fixture.player();
        player.setBarrier(7);
        click(fixture, "nextPhaseButton");
        click(fixture, "stepForwardButton");
        player.goToEnd();
        QCOMPARE(player.step(), 7);
        player.setBarrier(-1);
        click(fixture, "stepForwardButton");
        QCOMPARE(player.step(), 8);
    }

    void clickOnJobMapJumpsThere()
    {
        const WindowFixture fixture;
        auto *map = fixture.find<SceneView>("jobMap");
        const int grouping = firstStepOf(*fixture.player().trace(), Phase::Group, 1);
        for (const Hotspot &spot : map->scene().hotspots) {
            if (spot.step == grouping)
                QTest::mouseClick(map, Qt::LeftButton, {}, (spot.rect.center() * map->scale()).toPoint());
        }
        QCOMPARE(titleOf(*fixture.player().trace(), fixture.player().step()), "Reducer 1 · grouping");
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
        for (const char *place : {"(50, 51)", "line 2", "map 0", "partition 2", "spill 0", "reducer 2", "group 3"})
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
                 "They tie in first; second has 52 < 53. It returns −1, and they stay where they are.");
        fixture.preferences().setLanguage(Language::SimplifiedChinese);
        QTRY_VERIFY(narration->accessibleDescription().contains("排序比较器比较 (60, 52) 和 (60, 53)"));
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
