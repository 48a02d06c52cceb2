#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"

namespace shufflescope {
namespace {

Message comparisonEvent(const Trace &trace, const Step &step)
{
    Message event = Message("Narration", "The sort comparator takes %1 and %2.");
    if (step.verdict.byPartition)
        event = Message("Narration", "%1 is in P%3 and %2 is in P%4, so the comparator is not asked.");
    else if (step.move == SortMove::ChoosePivot)
        event = Message("Narration", "Quicksort is choosing a pivot: the sort comparator takes %1 and %2.");
    else if (step.move == SortMove::Scan && step.slotA == step.range.first)
        event = Message("Narration", "Scanning from the right, the sort comparator takes %1, the pivot, and %2.");
    else if (step.move == SortMove::Scan)
        event = Message("Narration", "Scanning from the left, the sort comparator takes %1 and the pivot %2.");
    else if (step.move == SortMove::Heap)
        event = Message("Narration", "Quicksort went too deep, so heap sort has the comparator take %1 and %2.");
    else if (trace.plan.reducers > 1)
        event = Message("Narration", "Both are in P%3, so the sort comparator takes %1 and %2.");
    return event.arg(keyOf(trace, step.a))
        .arg(keyOf(trace, step.b))
        .arg(trace.records[step.a].partition())
        .arg(trace.records[step.b].partition());
}

Message comparisonOutcome(const Trace &trace, const Step &step)
{
    const int result = step.verdict.result;
    const bool scanning = step.move == SortMove::Scan;
    if (step.verdict.byPartition && scanning) {
        return result > 0 ? Message("Narration", "The record is on the wrong side of the pivot, so the scan stops.")
                          : Message("Narration", "The record is on its proper side of the pivot, so the scan goes on.");
    }
    if (step.verdict.byPartition) {
        return step.swapped ? Message("Narration", "The partition numbers decide, and they change places.")
                            : Message("Narration", "The partition numbers decide, and they stay where they are.");
    }
    if (step.swapped)
        return explained(trace, step, Message("Narration", "It returns %1, and they change places."));
    if (!scanning)
        return explained(trace, step, Message("Narration", "It returns %1, and they stay where they are."));
    return explained(trace, step,
                     result > 0   ? Message("Narration", "It returns %1: the wrong side, so the scan stops.")
                     : result < 0 ? Message("Narration", "It returns %1: the proper side, so the scan goes on.")
                                  : Message("Narration", "It returns %1: a tie with the pivot."));
}

Message swapReason(const Step &step)
{
    if (step.move == SortMove::Heap)
        return Message("Narration", "The top of the heap goes to the end of what is still unsorted.");
    if (step.move == SortMove::Scan)
        return Message("Narration", "Each was on the wrong side of the pivot.");
    return Message("Narration", "Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.");
}

} // namespace

Sentences tellSort(const Trace &trace, const Step &step)
{
    const TracedSpill &spill = trace.spills[step.spill];
    switch (step.kind) {
    case StepKind::SortStart:
        if (spill.arrivals.size() == 1)
            return {Message("Narration", "The buffer holds one record, so there is nothing to compare.")};
        return {Message("Narration", "The %1 records line up, last arrival first, since metadata grows backwards.")
                    .arg(spill.arrivals.size()),
                Message("Narration", "They are sorted by partition, then by key. Values play no part.")};
    case StepKind::SortCompare:
        return {comparisonEvent(trace, step), comparisonOutcome(trace, step)};
    case StepKind::SortSwap:
        return {Message("Narration", "%1 in slot %2 and %3 in slot %4 change places.")
                    .arg(keyOf(trace, step.a))
                    .arg(step.slotA)
                    .arg(keyOf(trace, step.b))
                    .arg(step.slotB),
                swapReason(step)};
    default:
        return {spill.comparisons == 1
                    ? Message("Narration", "The sort is done, after one comparison.")
                    : Message("Narration", "The sort is done, after %1 comparisons.").arg(spill.comparisons),
                Message("Narration", "Each partition now lies in one piece, ready to be written.")};
    }
}

Sentences tellSpill(const Trace &trace, const Step &step)
{
    const TracedSpill &spill = trace.spills[step.spill];
    if (step.kind == StepKind::SpillCombine)
        return tellCombining(trace, step);
    if (step.kind == StepKind::SpillWrite) {
        return {Message("Narration", "%1 leaves the buffer for spill %2 on the local disk.")
                    .arg(recordOf(trace, step.a))
                    .arg(spill.number),
                Message("Narration", "It is written to the segment for P%1.").arg(trace.records[step.a].partition())};
    }
    qint64 bytes = 0;
    for (const int segment : spill.segments)
        bytes += trace.segments[segment].bytes;
    return {Message("Narration", "Spill %1 is on disk: %2, with a segment for each partition.")
                .arg(spill.number)
                .arg(byteSize(bytes)),
            spill.waiting >= 0
                ? Message("Narration", "The buffer is free again, and takes %1 next.").arg(keyOf(trace, spill.waiting))
                : Message("Narration", "It is this map’s last spill.")};
}

} // namespace shufflescope
