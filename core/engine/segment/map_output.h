#pragma once

// What passes from a map to the reducers. It is all that the two halves of a job know of each other.

#include "core/engine/run.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// A segment that a map has written: in a spill, in a pass of its merge, or as its output.
struct NamedSegment {
    Segment segment;
    SegmentName name;
    qint64 records = 0;
};

/// What a finished map leaves for the reducers, as Hadoop's file.out with its index, file.out.index.
struct MapOutput {
    MapSummary summary;
    /// In order of partition, without the empty ones. In a plain run a partition has one at most. A short cut may
    /// leave several, which the reader then merges in place of the map.
    std::vector<Segment> segments;

    /// Call it for each partition in turn.
    void addPartition(std::span<const NamedSegment> ofPartition);
    [[nodiscard]] std::span<const Segment> segmentsOf(int partition) const;
};

/// The length that a merge of these segments has.
qint64 mergedBytes(std::span<const Segment> segments);
/// The length of all the records that these maps leave.
qint64 recordBytesOf(std::span<const MapOutput> maps);

} // namespace shufflescope
