#include "core/engine/segment/map_output.h"

#include <algorithm>

namespace shufflescope {

void MapOutput::addPartition(std::span<const NamedSegment> ofPartition)
{
    const size_t first = segments.size();
    qint64 records = 0;
    for (const NamedSegment &named : ofPartition) {
        records += named.records;
        if (!named.segment.isEmpty())
            segments.push_back(named.segment);
    }
    summary.recordsByPartition.push_back(records);
    summary.counters[Counter::MapOutputMaterializedBytes] += mergedBytes(std::span(segments).subspan(first));
}

std::span<const Segment> MapOutput::segmentsOf(int partition) const
{
    const auto [begin, end] =
        std::equal_range(segments.begin(), segments.end(), Segment{.partition = partition},
                         [](const Segment &a, const Segment &b) { return a.partition < b.partition; });
    return {begin, end};
}

qint64 mergedBytes(std::span<const Segment> segments)
{
    qint64 bytes = emptySegmentBytes;
    for (const Segment &segment : segments)
        bytes += segment.bytes - emptySegmentBytes;
    return bytes;
}

qint64 recordBytesOf(std::span<const MapOutput> maps)
{
    qint64 bytes = 0;
    for (const MapOutput &map : maps)
        bytes += mergedBytes(map.segments) - emptySegmentBytes;
    return bytes;
}

} // namespace shufflescope
