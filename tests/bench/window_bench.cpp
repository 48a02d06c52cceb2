// Times the real main window at 1920×1080: starting, opening a project, editing, jumping and drawing frames.
// With --project it stops after the figures for a project.

#include "app/window/project/project_outcome.h"
#include "app/window/project/source_edits.h"
#include "app/window/stage/scene_view.h"
#include "tests/app/support/project_steps.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QRandomGenerator>
#include <QTextStream>

#include <algorithm>
#include <ctime>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

constexpr int animatedRecords = 2000;

/// With --cpu, the processor time of all threads is taken, which a busy machine changes far less than the wall time.
bool takesProcessorTime()
{
    static const bool isAskedFor = QCoreApplication::arguments().contains("--cpu");
    return isAskedFor;
}

double millisecondsOf(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    QElapsedTimer timer;
    timer.start();
    work();
    return takesProcessorTime() ? 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC
                                : static_cast<double>(timer.nsecsElapsed()) / 1e6;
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

/// From a change until the picture of its run is painted.
double timeToPicture(const WindowFixture &fixture, const std::function<void()> &change)
{
    const std::shared_ptr<const Trace> before = fixture.player().trace();
    const double time = millisecondsOf([&] {
        change();
        QEventLoop loop;
        QObject::connect(&fixture.runner(), &Runner::finished, &loop, &QEventLoop::quit);
        if (fixture.runner().isRunning())
            loop.exec();
        paintChanges();
    });
    const std::shared_ptr<const Trace> after = fixture.player().trace();
    if (!after || after == before || after->failure)
        qFatal("There is no new picture.");
    fixture.waitForRun();
    return time;
}

/// Drops a folder of five Java files, and its data, on the window.
double timeOpening(const WindowFixture &fixture)
{
    const QStringList paths = {copyOfSample(fixture, "dearest-item"),
                               writeFile(fixture.path("orders.txt"), readFile(":/sample-data/orders.txt"))};
    return timeToPicture(fixture, [&] { dropOn(fixture.window(), paths); });
}

/// Each in a new process, which has read nothing of the class library yet.
std::vector<double> timeFirstOpenings()
{
    std::vector<double> times;
    for (int turn = 0; turn < 9; ++turn) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), QCoreApplication::arguments().sliced(1) << "--open");
        if (!child.waitForFinished() || child.exitStatus() != QProcess::NormalExit)
            qFatal("%s", child.readAllStandardError().constData());
        times.push_back(child.readAllStandardOutput().toDouble());
    }
    return times;
}

/// Turns the order of the open project's key round, again and again.
std::vector<double> timeSourceEdits(const WindowFixture &fixture, int count)
{
    const std::shared_ptr<const ProjectListing> listing = fixture.runner().listing();
    const QString path = fixture.path("dearest-item/src/OrderBean.java");
    QString text = listing->stored.at(path);
    std::vector<double> times;
    for (int turn = 0; turn < count; ++turn) {
        const QString before = text;
        text.replace("Double.compare(", "-1 * Double.compare(");
        times.push_back(timeToPicture(fixture, [&] { editSource(fixture.document(), *listing, path, before, text); }));
    }
    return times;
}

std::vector<double> timeEdits(const WindowFixture &fixture, int count)
{
    std::vector<double> times;
    for (int turn = 0; turn < count; ++turn) {
        Job job = fixture.document().job();
        job.sort.by.back().descending = !job.sort.by.back().descending;
        times.push_back(timeToPicture(fixture, [&] { fixture.document().edit(job, {}); }));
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

/// A frame is one turn of the event loop in which the player moved. This times them for as long as `goesOn`.
void addFrames(Player &player, std::vector<double> &times, const std::function<bool()> &goesOn)
{
    bool moved = false;
    const QObject context;
    QObject::connect(&player, &Player::momentChanged, &context, [&] { moved = true; });
    while (goesOn()) {
        const double time = millisecondsOf([] {
            QCoreApplication::processEvents();
            paintChanges();
        });
        if (std::exchange(moved, false))
            times.push_back(time);
    }
}

/// Every move of the tour.
std::vector<double> timeTourFrames(Player &player)
{
    std::vector<double> times;
    player.goToStart();
    while (player.stopsPassed() < std::ssize(player.stops())) {
        player.stepForward();
        addFrames(player, times, [&] { return player.moment().progress < 1; });
    }
    return times;
}

/// Plays comparisons for a moment from many places.
std::vector<double> timeFrames(Player &player, QRandomGenerator &random)
{
    std::vector<double> times;
    player.setGrain(Grain::Comparison);
    while (times.size() < 1000) {
        player.jumpTo(random.bounded(player.trace()->lastStep()));
        paintChanges();
        player.play();
        const size_t enough = times.size() + 20;
        addFrames(player, times, [&] { return times.size() < enough && player.isPlaying(); });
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

    fixture.window()->resize(1920, 1080);
    QCoreApplication::processEvents();
    if (QCoreApplication::arguments().contains("--open")) {
        QTextStream(stdout) << timeOpening(fixture);
        return 0;
    }

    if (!takesProcessorTime())
        report("Start to first picture", timeStarts());

    const Job secondarySort = fixture.document().job();
    report("Open a five-file project to its picture", timeFirstOpenings());
    timeOpening(fixture);
    fixture.player().jumpTo(fixture.player().trace()->lastStep() / 2);
    report("Edit of its Java to new picture", timeSourceEdits(fixture, 50));
    if (QCoreApplication::arguments().contains("--project"))
        return 0;

    fixture.load(secondarySort);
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
    report("One frame of the tour, 2,000 records", timeTourFrames(fixture.player()));
    report("One frame while playing, 2,000 records", timeFrames(fixture.player(), random));
    return 0;
}
