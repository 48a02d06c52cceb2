#pragma once

// The shuffle is the only step in which records change machines: a reducer fetches its own partition from every map.
//
//     map 0:   | P0 | P1 | P2 |
//     map 1:   | P0 | P1 | P2 |
//                     ↓
//                 reducer 1

#include "core/engine/segment/map_output.h"

namespace shufflescope {

/// One map's output for one reducer, as a Fetcher of Hadoop's Shuffle copies it.
struct Fetched {
    int map;
    /// Its length, which is not 0 even if it holds no records.
    qint64 bytes;
    /// As MapOutput::segmentsOf.
    std::span<const Segment> segments;
};

/// The reducer's partition from every map, in the order of the maps.
std::vector<Fetched> fetchFromAll(std::span<const MapOutput> maps, int reducer);

/// Those that hold records, in the order in which they join the reducer's merge: the shortest first.
std::vector<Fetched> inMergeOrder(std::vector<Fetched> fetched);

/// Hadoop's counter of the bytes that a reducer has fetched.
qint64 shuffledBytesOf(std::span<const Fetched> fetched);

} // namespace shufflescope
