#include "core/engine/shortcuts/fast_run.h"

#include "core/engine/counted_output.h"
#include "core/engine/reduce/metered_stream.h"
#include "core/engine/reduce/reduce_task.h"
#include "core/engine/reduce/shuffle.h"
#include "core/engine/shortcuts/fast_map_task.h"
#include "core/engine/shortcuts/prefix_merge.h"
#include "core/engine/shortcuts/read_ahead.h"

namespace shufflescope {
namespace {

/// A reducer's records in merged order. `order` must outlive the stream.
std::unique_ptr<RecordStream> mergedInput(FastRun &fast, const std::vector<Fetched> &fetched, const KeyOrder &order,
                                          bool streamsMerge)
{
    std::vector<std::span<const Segment>> lists;
    for (const Fetched &input : inMergeOrder(fetched))
        lists.push_back(input.segments);
    SegmentStore &store = fast.run.store;
    auto merged = mergeMergesByPrefix(store, lists, order);

    if (streamsMerge) {
        const bool isWorthAThread = shuffledBytesOf(fetched) > 2 * qint64{streamBlockBytes};
        return isWorthAThread ? readAhead(std::move(merged), fast.cores) : std::move(merged);
    }
    // As on Hadoop, all the merge's comparisons come before the first call of reduce.
    const bool compares = lists.size() > 1 || (lists.size() == 1 && lists.front().size() > 1);
    return compares ? store.read(store.write(*merged, lists.front().front().partition)) : std::move(merged);
}

/// Gives what runReduceTask would.
ReducerSummary runFastReduceTask(FastRun &fast, std::span<const MapOutput> maps, TaskName name)
{
    const auto code = fast.run.code.newTask(name);
    const ShortCutPlan::ForOrder shortCuts = fast.shortCuts.forOrder(code->sortOrder());
    // A streamed merge may run on another core, so an order that threads cannot share needs code of its own.
    const auto mergeCode = shortCuts.streamsMerges && !shortCuts.asksFreely ? fast.run.code.newTask(name) : nullptr;
    const std::vector<Fetched> fetched = fetchFromAll(maps, name.number);
    const auto merged =
        mergedInput(fast, fetched, (mergeCode ? mergeCode : code)->sortOrder(), shortCuts.streamsMerges);

    MeteredStream records(*merged, fast.run);
    CountedOutput out(fast.run.openPart(name));
    Groups groups(records, code->groupOrder());
    try {
        code->reduce(groups, out);
    } catch (const Error &error) {
        // Hadoop merges first, so if the rest of the merge fails too, that is the job's error.
        if (mergeCode && error.kind == Error::Kind::JobFailed && !records.hasFailed()) {
            while (!merged->nextBlock().empty()) {
            }
        }
        throw;
    }
    groups.endGroup();
    return summaryOfReducer(shuffledBytesOf(fetched), groups, out.finish());
}

} // namespace

std::vector<MapOutput> FastRun::runMaps()
{
    run.progress.startMaps(run.plan.splits);
    const int count = static_cast<int>(run.plan.splits.size());
    std::vector<MapOutput> outputs(count);
    const auto newBuffer = [&] { return std::make_unique<PrefixedBuffer>(run.plan.shuffle, run.plan.reducers); };

    // Maps that run side by side keep the cores busy. One that runs alone needs a second buffer for that.
    SpareBuffers spares;
    if (shortCuts.mapsAtOnce == 1)
        spares.add(newBuffer());
    // A map leaves a spill behind only if it runs alone and is not the last, so the last map waits for that spill.
    cores.runTasks(count, shortCuts.mapsAtOnce, [&] {
        const auto spillThread = std::make_shared<SpillThread>(newBuffer(), spares, cores);
        return [&, spillThread](int map) { runFastMapTask(*this, map, *spillThread, outputs[map]); };
    });
    return outputs;
}

std::vector<ReducerSummary> FastRun::runReducers(std::span<const MapOutput> maps)
{
    run.progress.startReducers(recordBytesOf(maps));
    std::vector<ReducerSummary> summaries(run.plan.reducers);
    const auto reduce = [&](int reducer) {
        summaries[reducer] = runFastReduceTask(*this, maps, {TaskName::Kind::Reduce, reducer});
    };
    cores.runTasks(run.plan.reducers, shortCuts.reducersAtOnce, [&] { return reduce; });
    run.progress.finish();
    return summaries;
}

std::vector<Segment> FastRun::shuffleInto(SegmentStore &store, std::span<const MapOutput> maps)
{
    std::vector<Segment> segments(run.plan.reducers);
    const auto shuffle = [&](int reducer) {
        const auto code = run.code.newTask({TaskName::Kind::Reduce, reducer});
        const KeyOrder &order = code->sortOrder();
        const auto merged =
            mergedInput(*this, fetchFromAll(maps, reducer), order, shortCuts.forOrder(order).streamsMerges);
        segments[reducer] = store.write(*merged, reducer);
    };
    cores.runTasks(run.plan.reducers, shortCuts.reducersAtOnce, [&] { return shuffle; });
    return segments;
}

} // namespace shufflescope
