// A job runs in two halves. First each split of the input gets a map task, which leaves one sorted segment for each
// reducer. Then each reducer fetches its segment from every map, merges them, and reduces the result group by group.
// runPlainly below is all of that, as in Hadoop's LocalJobRunner.
//
// docs/architecture.md, under "The engine", lists the files in the order in which a record meets them. They are the
// code that the picture shows. A run that nobody observes gets the same bytes sooner from shortcuts/.

#include "core/engine/run.h"

#include "core/engine/map/map_task.h"
#include "core/engine/reduce/reduce_task.h"
#include "core/engine/reducer_inputs.h"
#include "core/engine/shortcuts/fast_run.h"

namespace shufflescope {
namespace {

RunSummary summaryOf(std::vector<MapOutput> maps, std::vector<ReducerSummary> reducers)
{
    RunSummary summary;
    for (MapOutput &map : maps)
        summary.counters += summary.maps.emplace_back(std::move(map.summary)).counters;
    for (ReducerSummary &reducer : reducers)
        summary.counters += summary.reducers.emplace_back(std::move(reducer)).counters;
    return summary;
}

RunSummary runPlainly(RunContext &run, Observer &observer)
{
    observer.jobStarted(run.code);

    run.progress.startMaps(run.plan.splits);
    std::vector<MapOutput> maps;
    for (int map = 0; map < std::ssize(run.plan.splits); ++map)
        maps.push_back(runMapTask(run, observer, map));

    run.progress.startReducers(recordBytesOf(maps));
    std::vector<ReducerSummary> reducers;
    for (int reducer = 0; reducer < run.plan.reducers; ++reducer)
        reducers.push_back(runReduceTask(run, observer, maps, reducer));

    run.progress.finish();
    return summaryOf(std::move(maps), std::move(reducers));
}

RunSummary runWithShortCuts(RunContext &run, const ShortCutPlan &shortCuts)
{
    FastRun fast(run, shortCuts);
    std::vector<MapOutput> maps = fast.runMaps();
    std::vector<ReducerSummary> reducers = fast.runReducers(maps);
    return summaryOf(std::move(maps), std::move(reducers));
}

/// A reducer holds a block of each map's output, so the more maps there are, the smaller the blocks.
size_t blockBytesFor(const JobPlan &plan)
{
    constexpr size_t bytesForAllMaps = 2 << 20;
    constexpr size_t smallest = 512;
    return std::clamp(bytesForAllMaps / std::max<size_t>(plan.splits.size(), 1), smallest, streamBlockBytes);
}

template <typename Work> auto inNewRun(JobCode &code, const RunOptions &options, const Work &work)
{
    try {
        RunContext run = {
            .code = code,
            .plan = code.plan(),
            .result = options.result,
            .cancellation = options.cancellation,
            .store = SegmentStore(blockBytesFor(code.plan()), options.cancellation),
            .progress = ProgressMeter(options.progress),
        };
        return work(run);
    } catch (const std::bad_alloc &) {
        throw Error(Error::Kind::Storage,
                    Message("Engine", "There is not enough memory for this job. A smaller buffer_bytes needs less."));
    }
}

} // namespace

RunSummary runJob(JobCode &code, const RunOptions &options)
{
    return inNewRun(code, options, [&](RunContext &run) {
        return options.observer ? runPlainly(run, *options.observer)
                                : runWithShortCuts(run, ShortCutPlan(run.plan, options));
    });
}

std::unique_ptr<const ReducerInputs> shuffleJob(JobCode &code, const RunOptions &options)
{
    return inNewRun(code, options, [&](RunContext &run) {
        auto inputs = std::make_unique<ReducerInputs>(options.cancellation);
        FastRun fast(run, ShortCutPlan(run.plan, options));
        std::vector<MapOutput> maps = fast.runMaps();
        inputs->segments = fast.shuffleInto(inputs->store, maps);
        for (MapOutput &map : maps)
            inputs->maps.push_back(std::move(map.summary));
        return inputs;
    });
}

} // namespace shufflescope
