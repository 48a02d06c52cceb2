#include "core/engine/run.h"

#include "core/engine/map/first_rows.h"
#include "core/engine/map/map_task.h"
#include "core/engine/map/range_points.h"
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
size_t blockBytesFor(const Input &input)
{
    constexpr size_t bytesForAllMaps = 2 << 20;
    constexpr size_t smallest = 512;
    return std::clamp(bytesForAllMaps / std::max<size_t>(input.splits().size(), 1), smallest, streamBlockBytes);
}

int coresFor(const CompiledJob &compiled, const RunOptions &options)
{
    if (options.observer || !compiled.isPure())
        return 1;
    return options.threads > 0 ? options.threads : QThread::idealThreadCount();
}

snippets::Console consoleFor(const RunOptions &options)
{
    return [&options](CodePlace place, const QString &line) {
        if (options.observer)
            options.observer->printed(place, line);
        if (options.console)
            options.console(place, line);
    };
}

std::vector<MapResult> runMaps(RunContext &run)
{
    qint64 bytes = 0;
    for (const Split &split : run.input.splits())
        bytes += split.bytes;
    run.progress.startMaps(bytes);

    std::vector<MapResult> results(run.input.splits().size());
    const ShuffleSpec &spec = run.job.shuffle;
    const auto atOnce = static_cast<int>(std::min(bytesForAllBuffers / spec.bufferBytes, qint64{std::ssize(results)}));
    run.cores.runTasks(static_cast<int>(results.size()), atOnce, [&] {
        // Maps that run side by side keep the cores busy. One that runs alone needs a second buffer for that.
        const auto buffers = std::make_shared<MapBuffers>(MapBuffers{RingBuffer(spec), std::nullopt});
        if (atOnce <= 1)
            buffers->spare.emplace(spec);
        return [&, buffers](int map) { results[map] = runMapTask(run, map, *buffers); };
    });
    return results;
}

std::vector<ReducerSummary> runReducers(RunContext &run, std::span<const MapResult> maps, ResultSink *result)
{
    qint64 bytes = 0;
    for (const MapResult &map : maps)
        bytes += mergedBytes(map.segments) - emptySegmentBytes;
    run.progress.startReducers(bytes);

    std::vector<ReducerSummary> summaries(run.job.partition.reducers);
    const int atOnce = !result || result->takesPartsConcurrently() ? mostReducersAtOnce : 1;
    run.cores.runTasks(run.job.partition.reducers, atOnce, [&] {
        return [&](int reducer) { summaries[reducer] = runReduceTask(run, maps, reducer, result); };
    });
    run.progress.finish();
    return summaries;
}

/// What becomes of the maps' output.
using AfterMaps = std::function<void(RunContext &run, std::vector<MapResult> maps)>;

void runCompiled(const CompiledJob &compiled, const RunOptions &options, const AfterMaps &afterMaps)
{
    const Cancellation &cancellation = options.cancellation;
    std::unique_ptr<Input> input = openInput(compiled.job.input, cancellation);
    if (options.rowLimit > 0)
        input = firstRows(std::move(input), options.rowLimit, cancellation);
    const std::vector<std::string> splitPoints = chooseSplitPoints(compiled, *input, cancellation);
    if (options.observer)
        options.observer->jobStarted(*input, splitPoints);

    RunContext run = {
        .compiled = compiled,
        .job = compiled.job,
        .input = *input,
        .splitPoints = splitPoints,
        .observer = options.observer,
        .cancellation = cancellation,
        .console = consoleFor(options),
        .store = SegmentStore(blockBytesFor(*input), cancellation),
        .cores = Cores(coresFor(compiled, options)),
        .progress = ProgressMeter(options.progress),
    };
    afterMaps(run, runMaps(run));
}

void runMapsThen(const Job &job, const RunOptions &options, const AfterMaps &afterMaps)
{
    try {
        runCompiled(CompiledJob(job), options, afterMaps);
    } catch (const std::bad_alloc &) {
        throw Error(Error::Kind::Storage,
                    Message("Engine", "There is not enough memory for this job. A smaller buffer_bytes needs less."));
    }
}

} // namespace

RunSummary runJob(const Job &job, const RunOptions &options)
{
    RunSummary summary;
    runMapsThen(job, options, [&](RunContext &run, std::vector<MapResult> maps) {
        summary.notes = run.input.notes();
        summary.reducers = runReducers(run, maps, options.result);
        for (MapResult &map : maps)
            summary.counters += summary.maps.emplace_back(std::move(map.summary)).counters;
    });
    for (const ReducerSummary &reducer : summary.reducers)
        summary.counters += reducer.counters;
    return summary;
}

std::unique_ptr<const ReducerInputs> shuffleJob(const Job &job, const RunOptions &options)
{
    auto inputs = std::make_unique<ReducerInputs>(options.cancellation);
    runMapsThen(job, options, [&](RunContext &run, std::vector<MapResult> maps) {
        inputs->segments.resize(job.partition.reducers);
        run.cores.runTasks(job.partition.reducers, mostReducersAtOnce, [&] {
            return [&](int reducer) {
                const TaskCode code = run.newCode();
                qint64 bytes = 0;
                const auto merged = shuffle(run, maps, reducer, code.sort, bytes);
                inputs->segments[reducer] = inputs->store.write(*merged, reducer);
            };
        });
        for (MapResult &map : maps)
            inputs->maps.push_back(std::move(map.summary));
    });
    return inputs;
}

} // namespace shufflescope
