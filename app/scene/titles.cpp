// The part of narration.h that names a picture.

#include "app/scene/narration.h"
#include "app/scene/wording.h"
#include "core/engine/order/quick_sort.h"
#include "core/trace/task_state.h"

#include <algorithm>

namespace shufflescope {
namespace {

Message mergeSubject(const Trace &trace, const Step &step, const TaskState &state)
{
    if (step.reducer >= 0)
        return Message("Narration", "merging");
    if (state.merging.merge < 0 || state.hasEnded)
        return Message("Narration", "its output");
    const TracedMerge &merge = trace.merges[state.merging.merge];
    const SegmentName output = trace.segments[merge.output].name;
    return (output.kind == SegmentName::Kind::Pass ? Message("Narration", "merging P%1, pass %2")
                                                   : Message("Narration", "merging P%1"))
        .arg(merge.partition)
        .arg(output.number + 1);
}

/// What a close-up shows of its task.
Message subjectOf(const Trace &trace, const Frame &frame)
{
    const Step &step = trace.steps[frame.step];
    switch (frame.picture) {
    case Picture::Map:
        return Message("Narration", "map()");
    case Picture::Partition:
        return Message("Narration", "partition");
    case Picture::Ring:
        return Message("Narration", "ring buffer");
    case Picture::Sort:
        return Message("Narration", "sorting spill %1").arg(stateAfter(trace, frame.step).spillsDone);
    case Picture::Merge:
        return mergeSubject(trace, step, stateAfter(trace, frame.step));
    case Picture::Group:
        return Message("Narration", "grouping");
    case Picture::Reduce:
        return step.call() >= 0 ? Message("Narration", "reduce(), call %1").arg(trace.calls[step.call()].number + 1)
                                : Message("Narration", "outside reduce()");
    default:
        return Message("Narration", "done");
    }
}

Message sortHint(const Step &step)
{
    const SlotPair *pair = step.slotPair();
    if (!pair)
        return Message("Scene", "quicksort moves index entries, not data");
    if (pair->move == SortMove::Heap)
        return Message("Scene", "quicksort went too deep: heap sort");
    return pair->move == SortMove::Insertion
               ? Message("Scene", "quicksort: insertion sort for a range under %1").arg(shortestToPartition)
               : Message("Scene", "quicksort, on a range of %1 entries").arg(pair->end - pair->begin);
}

Message hint(const Trace &trace, const Frame &frame)
{
    if (trace.plan.reducers == 0)
        return Message("Scene", "no ReduceTasks, so nothing is sorted");
    switch (frame.picture) {
    case Picture::Overview:
        return Message("Scene", "the tasks of each side run at the same time");
    case Picture::Splits:
        return Message("Scene", "one MapTask for each split");
    case Picture::Map:
        return Message("Scene", "a line becomes a key and a value");
    case Picture::Partition:
        return Message("Scene", "which ReduceTask gets the record");
    case Picture::Ring:
        return Message("Scene", "one buffer for all partitions");
    case Picture::Sort:
        return sortHint(trace.steps[frame.step]);
    case Picture::Merge:
        return trace.steps[frame.step].kind() == StepKind::MapEnd
                   ? Message("Scene", "one sorted segment for each ReduceTask")
                   : Message("Scene", "only the heads are compared");
    case Picture::Copy:
        return Message("Scene", "each ReduceTask takes its own partition");
    case Picture::Group:
        return Message("Scene", "only neighbours are compared");
    case Picture::Reduce:
        return Message("Scene", "one call for each group");
    case Picture::Result:
        break;
    }
    return Message("Scene", "a band holds the lines of one reduce() call");
}

} // namespace

QString titleOf(const Trace &trace, const Frame &frame)
{
    const Step &step = trace.steps[frame.step];
    if (frame.picture == Picture::Overview)
        return Message("Narration", "The whole job").text();
    if (frame.picture == Picture::Splits)
        return Message("Narration", "The input, cut into splits").text();
    if (frame.picture == Picture::Copy)
        return Message("Narration", "Copying across the network").text();
    if (step.map < 0 && step.reducer < 0)
        return Message("Narration", "The result").text();
    return Message("Narration", "%1 · %2")
        .arg(taskName(step.map >= 0, std::max(step.map, step.reducer)))
        .arg(subjectOf(trace, frame))
        .text();
}

QString hintOf(const Trace &trace, const Frame &frame)
{
    return hint(trace, frame).text();
}

QString nameOf(Phase phase)
{
    const std::array names = {Message("Phase", "Map"),     Message("Phase", "Partition"), Message("Phase", "Buffer"),
                              Message("Phase", "Sort"),    Message("Phase", "Spill"),     Message("Phase", "Merge"),
                              Message("Phase", "Shuffle"), Message("Phase", "Group"),     Message("Phase", "Reduce")};
    return names.at(static_cast<size_t>(phase)).text();
}

} // namespace shufflescope
