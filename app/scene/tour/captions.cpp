#include "app/scene/tour/captions.h"

#include "app/scene/sentences/sentences.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

Message sideBySide(const Trace &trace)
{
    return trace.maps.size() > 1 ? Message("Tour", "The MapTasks work at the same time, each on its own split.")
                                 : Message();
}

/// Empty unless one reducer gets more records than any other, and ends after them all.
Message tellStraggler(const Trace &trace)
{
    std::vector<std::pair<int, int>> ends;
    qint64 records = 0;
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer) {
        ends.emplace_back(trace.steps[trace.reducers[reducer].timeline.end - 1].tick, reducer);
        records += std::ssize(streamOf(trace, reducer));
    }
    std::ranges::sort(ends, std::greater());
    const auto rivals = [&](const std::pair<int, int> &other) {
        return other.first == ends[0].first ||
               streamOf(trace, other.second).size() >= streamOf(trace, ends[0].second).size();
    };
    if (ends.size() < 2 || std::any_of(ends.begin() + 1, ends.end(), rivals))
        return {};
    return Message("Tour", "ReduceTask %1 has the most to do, with %2 of the %3 records, so it ends last.")
        .arg(ends[0].second)
        .arg(streamOf(trace, ends[0].second).size())
        .arg(records);
}

} // namespace

Sentences tellWholeJob(const Trace &trace)
{
    const qint64 maps = std::ssize(trace.maps);
    const int reducers = trace.plan.reducers;
    if (reducers == 0) {
        return {Message("Tour", "This job has only MapTasks, and each writes a file of its own."),
                Message("Tour", "Without ReduceTasks there is no shuffle, so nothing is sorted.")};
    }
    const Message tasks = maps == 1 && reducers == 1 ? Message("Tour", "This job has one MapTask and one ReduceTask.")
                          : maps == 1                ? Message("Tour", "This job has one MapTask and %2 ReduceTasks.")
                          : reducers == 1            ? Message("Tour", "This job has %1 MapTasks and one ReduceTask.")
                                                     : Message("Tour", "This job has %1 MapTasks and %2 ReduceTasks.");
    if (trace.placeInChain > 0 && trace.chain[trace.placeInChain].readsPrevious) {
        return {tasks.arg(maps).arg(reducers),
                Message("Tour", "Its input is the output of job %1.").arg(trace.placeInChain)};
    }
    return {tasks.arg(maps).arg(reducers),
            Message("Tour", "Everything between map() and reduce() is called the shuffle.")};
}

Sentences tellOtherRecords(const Trace &trace, qint64 count)
{
    return {count == 1 ? Message("Tour", "The next record goes the same way.")
                       : Message("Tour", "The next %1 records go the same way.").arg(count),
            sideBySide(trace)};
}

Sentences tellOtherSpills(qint64 count)
{
    return {count == 1
                ? Message("Tour", "The next spill is filled, sorted and written in the same way.")
                : Message("Tour", "The next %1 spills are filled, sorted and written in the same way.").arg(count),
            Message("Tour", "Each spill is sorted in itself, so they still have to be merged.")};
}

Sentences tellMapsEnding(const Trace &trace)
{
    if (trace.plan.reducers == 0)
        return {Message("Tour", "The other lines go the same way."), sideBySide(trace)};
    if (trace.steps.back().counters[Counter::MapOutputRecords] == 0)
        return {Message("Tour", "map() emits no record for any line."),
                Message("Tour", "So there is nothing to shuffle.")};
    return {Message("Tour", "In the end, each MapTask has one file on its local disk, named file.out."),
            Message("Tour", "It is sorted by partition, and within each partition by key.")};
}

Sentences tellCopyStart(const Trace &trace)
{
    return {Message("Tour", "The MapTasks have finished, and the records now cross the network."),
            trace.plan.reducers == 1 ? Message("Tour", "The one ReduceTask copies the output of every MapTask.")
                                     : Message("Tour", "Each ReduceTask copies its own partition from every MapTask.")};
}

Sentences tellCopying(const Trace &trace, int reducer)
{
    const Message event = Message("Tour", "Each segment travels as a whole, and stays sorted.");
    for (const int call : trace.reducers[reducer].calls) {
        const std::vector<RecordId> &group = trace.calls[call].records;
        const auto pair = std::ranges::adjacent_find(group, std::not_equal_to(),
                                                     [&](RecordId record) { return trace.records[record].map; });
        if (pair != group.end()) {
            return {event, Message("Tour", "%1 from MapTask %2 and %3 from MapTask %4 meet in ReduceTask %5.")
                               .arg(keyOf(trace, pair[0]))
                               .arg(trace.records[pair[0]].map)
                               .arg(keyOf(trace, pair[1]))
                               .arg(trace.records[pair[1]].map)
                               .arg(reducer)};
        }
    }
    return {event};
}

Sentences tellReducersMerging(const Trace &trace)
{
    return {trace.maps.size() == 1
                ? Message("Tour", "With one MapTask, there is only one segment for a ReduceTask to read.")
                : Message("Tour", "A ReduceTask merges the segments that it has copied."),
            Message("Tour", "It now has its whole partition as one sorted stream.")};
}

Sentences tellOtherGroups(const Trace &trace)
{
    qint64 groups = -1;
    for (const TracedReducer &reducer : trace.reducers)
        groups += std::ssize(reducer.calls);
    if (groups < 0)
        return {Message("Tour", "No record reaches a ReduceTask, so reduce() is never called.")};
    return {groups == 0   ? Message("Tour", "There is no other group.")
            : groups == 1 ? Message("Tour", "The other group goes the same way.")
                          : Message("Tour", "The other %1 groups go the same way.").arg(groups),
            tellStraggler(trace)};
}

} // namespace shufflescope
