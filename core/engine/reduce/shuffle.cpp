#include "core/engine/reduce/shuffle.h"

#include <algorithm>

namespace shufflescope {

std::vector<Fetched> fetchFromAll(std::span<const MapOutput> maps, int reducer)
{
    std::vector<Fetched> fetched;
    for (int map = 0; map < std::ssize(maps); ++map) {
        const std::span<const Segment> segments = maps[map].segmentsOf(reducer);
        fetched.push_back({map, mergedBytes(segments), segments});
    }
    return fetched;
}

std::vector<Fetched> inMergeOrder(std::vector<Fetched> fetched)
{
    std::erase_if(fetched, [](const Fetched &one) { return one.segments.empty(); });
    std::stable_sort(fetched.begin(), fetched.end(),
                     [](const Fetched &a, const Fetched &b) { return a.bytes < b.bytes; });
    return fetched;
}

qint64 shuffledBytesOf(std::span<const Fetched> fetched)
{
    qint64 bytes = 0;
    for (const Fetched &one : fetched)
        bytes += one.bytes;
    return bytes;
}

} // namespace shufflescope
