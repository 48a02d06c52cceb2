// A reduce task has three phases. It fetches its segment from every map. It merges those segments into one sorted
// stream; Hadoop calls this phase "sort", but the maps have done the sorting. Then it cuts the stream into groups,
// and calls the job's reduce code once for each.

#include "core/engine/reduce/reduce_task.h"

#include "core/engine/counted_output.h"
#include "core/engine/reduce/metered_stream.h"
#include "core/engine/reduce/shuffle.h"
#include "core/engine/segment/merge.h"
#include "core/engine/segment/observed_groups.h"

namespace shufflescope {
namespace {

/// Merges all in one pass, to the end, as the finalMerge of Hadoop's MergeManagerImpl.
Segment mergeFetched(RunContext &run, Observer &observer, const std::vector<Fetched> &fetched, const KeyOrder &order,
                     int reducer)
{
    std::vector<SegmentName> names;
    std::vector<Segment> segments;
    for (const Fetched &input : inMergeOrder(fetched)) {
        names.push_back({SegmentName::Kind::MapOutput, input.map});
        // In a plain run, a map has merged its spills into one segment for each reducer.
        segments.push_back(input.segments.front());
    }
    observer.mergeStarted(names);
    const Segment merged = run.store.write(*mergePlainly(run.store, segments, order, observer), reducer);
    observer.mergeEnded();
    return merged;
}

ReducerSummary fetchMergeAndReduce(RunContext &run, Observer &observer, std::span<const MapOutput> maps, TaskName name,
                                   TaskCode &code)
{
    const std::vector<Fetched> fetched = fetchFromAll(maps, name.number);
    for (const Fetched &one : fetched)
        observer.segmentFetched(one.map, one.bytes);

    const auto merged = run.store.read(mergeFetched(run, observer, fetched, code.sortOrder(), name.number));

    MeteredStream records(*merged, run);
    ObservedOutput out(run.openPart(name), observer);
    observer.reduceCodeStarted();
    ObservedGroups groups(records, code.groupOrder(), observer);
    code.reduce(groups, out);
    groups.endGroup();
    return summaryOfReducer(shuffledBytesOf(fetched), groups.counts(), out.finish());
}

} // namespace

ReducerSummary runReduceTask(RunContext &run, Observer &observer, std::span<const MapOutput> maps, int reducer)
{
    observer.reducerStarted(reducer);
    const TaskName name = {TaskName::Kind::Reduce, reducer};
    const auto code = run.code.newTask(name);
    ReducerSummary summary = fetchMergeAndReduce(run, observer, maps, name, *code);
    observer.reducerEnded();
    return summary;
}

ReducerSummary summaryOfReducer(qint64 shuffledBytes, const Groups &groups, qint64 outputRecords)
{
    ReducerSummary summary;
    summary.groupsBySize = groups.groupsBySize();
    Counters &counters = summary.counters;
    counters[Counter::ReduceShuffleBytes] = shuffledBytes;
    counters[Counter::ReduceInputGroups] = groups.groupCount();
    counters[Counter::ReduceInputRecords] = groups.recordCount();
    // The merged records count as spilled when Hadoop closes their file, at its end. A reducer that stops early never
    // gets there.
    counters[Counter::SpilledRecords] = groups.hasReadAhead() ? 0 : groups.recordCount();
    counters[Counter::ReduceOutputRecords] = outputRecords;
    return summary;
}

} // namespace shufflescope
