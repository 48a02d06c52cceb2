#include "core/engine/run.h"

#include "core/engine/map/map_task.h"
#include "core/engine/reduce/reduce_task.h"
#include "core/engine/reduce/shuffle.h"
#include "core/engine/reducer_inputs.h"

#include <QThread>

namespace shufflescope {
namespace {

// These keep the memory of a run the same on any number of cores.
constexpr qint64 bytesForAllBuffers = 3 * defaultBufferBytes;
constexpr int mostReducersAtOnce = 4;

/// A reducer holds a block of each map's output, so the more maps there are, the smaller the blocks.
size_t blockBytesFor(const JobPlan &plan)
{
    constexpr size_t bytesForAllMaps = 2 << 20;
    constexpr size_t smallest = 512;
    return std::clamp(bytesForAllMaps / std::max<size_t>(plan.splits.size(), 1), smallest, streamBlockBytes);
}

int coresFor(const JobPlan &plan, const RunOptions &options)
{
    if (options.observer || !plan.isPure)
        return 1;
    return options.threads > 0 ? options.threads : QThread::idealThreadCount();
}

int writersAtOnce(const RunContext &run)
{
    return !run.result || run.result->takesPartsConcurrently() ? mostReducersAtOnce : 1;
}

std::vector<MapResult> runMaps(RunContext &run)
{
    qint64 bytes = 0;
    for (const Split &split : run.plan.splits)
        bytes += split.bytes;
    run.progress.startMaps(bytes);

    std::vector<MapResult> results(run.plan.splits.size());
    const ShuffleSpec &spec = run.plan.shuffle;
    const qint64 most = run.plan.reducers == 0 ? writersAtOnce(run) : bytesForAllBuffers / spec.bufferBytes;
    const auto atOnce = static_cast<int>(std::min(most, qint64{std::ssize(results)}));
    run.cores.runTasks(static_cast<int>(results.size()), atOnce, [&] {
        // Maps that run side by side keep the cores busy. One that runs alone needs a second buffer for that.
        const auto buffers = std::make_shared<MapBuffers>(MapBuffers{RingBuffer(spec), std::nullopt});
        if (atOnce <= 1)
            buffers->spare.emplace(spec);
        return [&, buffers](int map) { results[map] = runMapTask(run, map, *buffers); };
    });
    return results;
}

std::vector<ReducerSummary> runReducers(RunContext &run, std::span<const MapResult> maps)
{
    qint64 bytes = 0;
    for (const MapResult &map : maps)
        bytes += mergedBytes(map.segments) - emptySegmentBytes;
    run.progress.startReducers(bytes);

    std::vector<ReducerSummary> summaries(run.plan.reducers);
    run.cores.runTasks(run.plan.reducers, writersAtOnce(run),
                       [&] { return [&](int reducer) { summaries[reducer] = runReduceTask(run, maps, reducer); }; });
    run.progress.finish();
    return summaries;
}

/// What becomes of the maps' output.
using AfterMaps = std::function<void(RunContext &run, std::vector<MapResult> maps)>;

void runMapsThen(JobCode &code, const RunOptions &options, const AfterMaps &afterMaps)
{
    try {
        if (options.observer)
            options.observer->jobStarted(code);
        RunContext run = {
            .code = code,
            .plan = code.plan(),
            .result = options.result,
            .observer = options.observer,
            .cancellation = options.cancellation,
            .store = SegmentStore(blockBytesFor(code.plan()), options.cancellation),
            .cores = Cores(coresFor(code.plan(), options)),
            .progress = ProgressMeter(options.progress),
        };
        afterMaps(run, runMaps(run));
    } catch (const std::bad_alloc &) {
        throw Error(Error::Kind::Storage,
                    Message("Engine", "There is not enough memory for this job. A smaller buffer_bytes needs less."));
    }
}

} // namespace

RunSummary runJob(JobCode &code, const RunOptions &options)
{
    RunSummary summary;
    runMapsThen(code, options, [&](RunContext &run, std::vector<MapResult> maps) {
        summary.reducers = runReducers(run, maps);
        for (MapResult &map : maps)
            summary.counters += summary.maps.emplace_back(std::move(map.summary)).counters;
    });
    for (const ReducerSummary &reducer : summary.reducers)
        summary.counters += reducer.counters;
    return summary;
}

std::unique_ptr<const ReducerInputs> shuffleJob(JobCode &code, const RunOptions &options)
{
    auto inputs = std::make_unique<ReducerInputs>(options.cancellation);
    runMapsThen(code, options, [&](RunContext &run, std::vector<MapResult> maps) {
        inputs->segments.resize(run.plan.reducers);
        run.cores.runTasks(run.plan.reducers, mostReducersAtOnce, [&] {
            return [&](int reducer) {
                const auto task = code.newTask({TaskName::Kind::Reduce, reducer});
                qint64 bytes = 0;
                const auto merged = shuffle(run, maps, reducer, task->sortOrder(), bytes);
                inputs->segments[reducer] = inputs->store.write(*merged, reducer);
            };
        });
        for (MapResult &map : maps)
            inputs->maps.push_back(std::move(map.summary));
    });
    return inputs;
}

} // namespace shufflescope
