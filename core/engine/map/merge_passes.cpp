#include "core/engine/map/merge_passes.h"

#include <algorithm>
#include <deque>

namespace shufflescope {
namespace {

/// Where a segment of this length joins the waiting ones. Among equal lengths it is the place that Java's
/// Collections.binarySearch finds, which need not be the first or the last.
qint64 placeByLength(const std::deque<NamedSegment> &waiting, qint64 bytes)
{
    qint64 low = 0;
    qint64 high = std::ssize(waiting) - 1;
    while (low <= high) {
        const qint64 middle = (low + high) / 2;
        if (waiting[middle].segment.bytes == bytes)
            return middle;
        if (waiting[middle].segment.bytes < bytes)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return low;
}

} // namespace

std::vector<NamedSegment> mergeDownToLastPass(std::vector<NamedSegment> spilled, int spillCount, int factor,
                                              const MergePass &mergePass)
{
    if (spillCount <= factor)
        return spilled;

    std::stable_sort(spilled.begin(), spilled.end(),
                     [](const NamedSegment &a, const NamedSegment &b) { return a.segment.bytes < b.segment.bytes; });
    std::deque<NamedSegment> waiting(spilled.begin(), spilled.end());
    // A full pass leaves factor - 1 segments fewer. Hadoop counts the empty segments here too.
    const int surplus = (spillCount - 1) % (factor - 1);
    int count = surplus == 0 ? factor : surplus + 1;
    for (int pass = 0; std::ssize(waiting) > count; ++pass, count = factor) {
        const std::vector<NamedSegment> inputs(waiting.begin(), waiting.begin() + count);
        waiting.erase(waiting.begin(), waiting.begin() + count);
        const NamedSegment merged = mergePass(inputs, {SegmentName::Kind::Pass, pass});
        waiting.insert(waiting.begin() + placeByLength(waiting, merged.segment.bytes), merged);
    }
    return {waiting.begin(), waiting.end()};
}

} // namespace shufflescope
