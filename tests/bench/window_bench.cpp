// Times the real main window at 1920×1080: starting, editing, jumping and drawing frames.

#include "app/window/stage/scene_view.h"
#include "tests/app/support/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QRandomGenerator>
#include <QTextStream>

#include <algorithm>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

constexpr int animatedRecords = 2000;

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const char *name, std::vector<double> times)
{
    std::sort(times.begin(), times.end());
    QTextStream(stdout) << QString::asprintf("%-42s median %6.1f ms   99th percentile %6.1f ms   (%zu times)\n", name,
                                             times[times.size() / 2], times[(times.size() - 1) * 99 / 100],
                                             times.size());
}

/// Paints whatever is out of date, in the whole window.
void paintChanges()
{
    QCoreApplication::sendPostedEvents();
}

std::vector<double> timeEdits(const WindowFixture &fixture, int count)
{
    std::vector<double> times;
    for (int turn = 0; turn < count; ++turn) {
        Job job = fixture.document().job();
        job.sort.by.back().descending = !job.sort.by.back().descending;
        QEventLoop loop;
        QObject::connect(&fixture.runner(), &Runner::finished, &loop, &QEventLoop::quit);
        times.push_back(millisecondsOf([&] {
            fixture.document().edit(job, {});
            loop.exec();
            paintChanges();
        }));
        fixture.waitForRun();
    }
    return times;
}

std::vector<double> timeJumps(Player &player, QRandomGenerator &random)
{
    std::vector<double> times;
    for (int turn = 0; turn < 1000; ++turn) {
        times.push_back(millisecondsOf([&] {
            player.jumpTo(random.bounded(player.trace()->lastStep() + 1));
            paintChanges();
        }));
    }
    return times;
}

/// Plays for a moment from many places. A frame is one turn of the event loop in which the player moved.
std::vector<double> timeFrames(Player &player, QRandomGenerator &random)
{
    std::vector<double> times;
    bool moved = false;
    const QObject context;
    QObject::connect(&player, &Player::momentChanged, &context, [&] { moved = true; });
    while (times.size() < 1000) {
        player.jumpTo(random.bounded(player.trace()->lastStep()));
        paintChanges();
        player.play();
        for (int frames = 0; frames < 20 && player.isPlaying();) {
            moved = false;
            const double time = millisecondsOf([] {
                QCoreApplication::processEvents();
                paintChanges();
            });
            if (moved) {
                times.push_back(time);
                ++frames;
            }
        }
    }
    return times;
}

std::vector<double> timeStarts()
{
    std::vector<double> times;
    for (int turn = 0; turn < 9; ++turn) {
        QProcess child;
        times.push_back(millisecondsOf([&] {
            child.start(QCoreApplication::applicationFilePath(), {"--start"});
            child.waitForReadyRead();
        }));
        child.waitForFinished();
    }
    return times;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const WindowFixture fixture;
    if (QCoreApplication::arguments().contains("--start")) {
        paintChanges();
        QTextStream(stdout) << "painted" << Qt::endl;
        return 0;
    }

    report("Start to first picture", timeStarts());
    fixture.window()->resize(1920, 1080);
    fixture.player().jumpTo(fixture.player().trace()->lastStep() / 2);
    report("Edit to new picture, secondary sort", timeEdits(fixture, 100));

    QRandomGenerator random(1);
    Job job = fixture.document().job();
    job.input.files.clear();
    job.input.text = "";
    for (int row = 0; row < animatedRecords; ++row)
        *job.input.text += QString("%1 %2\n").arg(random.bounded(200)).arg(random.bounded(1000));
    job.input.recordsPerMap = animatedRecords / 2;
    job.shuffle.bufferBytes = 10000;
    fixture.load(job);
    fixture.player().jumpTo(fixture.player().trace()->lastStep() / 2);
    report("Edit to new picture, 2,000 records", timeEdits(fixture, 30));
    report("Jump to any step, 2,000 records", timeJumps(fixture.player(), random));
    report("One frame while playing, 2,000 records", timeFrames(fixture.player(), random));
    return 0;
}
