#pragma once

// One merge reads at most `factor` segments at once, which is 10 unless the job says otherwise. With more spills than
// that, some are first merged into longer segments, in passes. Every pass writes its records once more, so the
// shortest segments go first, and the first pass takes just enough of them for all later passes to be full.
//
// With 12 spills and a factor of 10, the first pass merges 3. That leaves 10 for the last pass.

#include "core/engine/segment/map_output.h"

namespace shufflescope {

/// Merges `inputs` into a new segment of that name.
using MergePass = std::function<NamedSegment(std::span<const NamedSegment> inputs, SegmentName name)>;

/// Runs all passes but the last, as Hadoop's Merger plans them, and returns the inputs of the last.
/// `spilled` are one partition's segments that hold records, so there may be fewer than `spillCount`.
std::vector<NamedSegment> mergeDownToLastPass(std::vector<NamedSegment> spilled, int spillCount, int factor,
                                              const MergePass &mergePass);

} // namespace shufflescope
