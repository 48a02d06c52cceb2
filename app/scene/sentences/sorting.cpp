#include "app/scene/sentences/sentences.h"
#include "core/engine/order/quick_sort.h"

namespace shufflescope {
namespace {

Message comparisonEvent(const Trace &trace, const event::SortCompare &compare)
{
    const auto &[a, b, verdict] = compare.comparison;
    const SlotPair &pair = compare.pair;
    Message event = Message("Narration", "The sort comparator takes %1 and %2.");
    if (verdict.byPartition)
        event = Message("Narration", "%1 is in P%3 and %2 is in P%4, so the comparator is not asked.");
    else if (pair.move == SortMove::ChoosePivot)
        event = Message("Narration", "Quicksort is choosing a pivot: the sort comparator takes %1 and %2.");
    else if (pair.move == SortMove::Scan && pair.a == pair.begin)
        event = Message("Narration", "The sort comparator takes the pivot %1, and %2 at the right cursor.");
    else if (pair.move == SortMove::Scan)
        event = Message("Narration", "The sort comparator takes %1 at the left cursor, and the pivot %2.");
    else if (pair.move == SortMove::Heap)
        event = Message("Narration", "Quicksort went too deep, so heap sort has the comparator take %1 and %2.");
    else if (trace.plan.reducers > 1)
        event = Message("Narration", "Both are in P%3, so the sort comparator takes %1 and %2.");
    return event.arg(keyOf(trace, a))
        .arg(keyOf(trace, b))
        .arg(trace.records[a].partition())
        .arg(trace.records[b].partition());
}

Message comparisonOutcome(const Trace &trace, const Step &step, const event::SortCompare &compare)
{
    const Verdict &verdict = compare.comparison.verdict;
    const int result = verdict.result;
    const bool scanning = compare.pair.move == SortMove::Scan;
    if (verdict.byPartition && scanning) {
        return result > 0
                   ? Message("Narration", "The record is on the wrong side of the pivot, so the cursor stops.")
                   : Message("Narration", "The record is on the correct side of the pivot, so the cursor moves on.");
    }
    if (verdict.byPartition) {
        return compare.swaps ? Message("Narration", "The partition numbers decide, and the two entries change places.")
                             : Message("Narration", "The partition numbers decide, and the two entries stay in place.");
    }
    if (scanning) {
        return explained(trace, step,
                         result > 0   ? Message("Narration", "It returns %1: the wrong side, so the cursor stops.")
                         : result < 0 ? Message("Narration", "It returns %1: the correct side, so the cursor moves on.")
                                      : Message("Narration", "It returns %1: a tie with the pivot."));
    }
    return explained(trace, step,
                     compare.swaps ? Message("Narration", "It returns %1, so the key %2 goes first: they swap.")
                     : result == 0 ? Message("Narration", "It returns %1: a tie, so they stay.")
                                   : Message("Narration", "It returns %1, so the key %2 goes first: they stay."));
}

Message swapReason(SortMove move)
{
    if (move == SortMove::Heap)
        return Message("Narration", "The top of the heap goes to the end of what is still unsorted.");
    if (move == SortMove::Scan)
        return Message("Narration", "Each was on the wrong side of the pivot.");
    return Message("Narration", "Quicksort is gathering the pivot and its ties. Such jumps mix up equal keys.");
}

Sentences tellSortStart(const TracedSpill &spill)
{
    const qint64 count = std::ssize(spill.arrivals);
    if (count == 1)
        return {Message("Narration", "The index has one entry, so there is nothing to compare.")};
    return {Message("Narration", "Quicksort orders the %1 index entries by partition, then by key. No data moves.")
                .arg(count),
            count < shortestToPartition
                ? Message("Narration", "For fewer than %1 entries, it uses insertion sort.").arg(shortestToPartition)
                : Message("Narration", "It picks a pivot, and moves every entry to the correct side of it.")};
}

} // namespace

Sentences tellSort(const Trace &trace, const Step &step)
{
    if (const auto *start = step.as<event::SortStart>())
        return tellSortStart(trace.spills[start->spill]);
    if (const auto *compare = step.as<event::SortCompare>())
        return {comparisonEvent(trace, *compare), comparisonOutcome(trace, step, *compare)};
    if (const auto *swap = step.as<event::SortSwap>()) {
        return {Message("Narration", "The entries of %1 and %2 change places.")
                    .arg(keyOf(trace, swap->record))
                    .arg(keyOf(trace, swap->other)),
                swapReason(swap->pair.move)};
    }
    const int comparisons = trace.spills[step.as<event::SortEnd>()->spill].comparisons;
    return {comparisons == 1 ? Message("Narration", "The sort is done, after one comparison.")
                             : Message("Narration", "The sort is done, after %1 comparisons.").arg(comparisons),
            Message("Narration", "The index is in order, and the data lies where it was.")};
}

} // namespace shufflescope
