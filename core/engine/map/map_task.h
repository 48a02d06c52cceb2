#pragma once

#include "core/engine/map/map_output.h"

namespace shufflescope {

/// The memory of the maps that run on one core, one after another.
struct MapBuffers {
    RingBuffer filling;
    /// If there is one, the map goes on in it while another core spills the first.
    std::optional<RingBuffer> spare;
};

/// Runs the map code on a split, buffers what it emits, spills, and merges the spills.
MapResult runMapTask(RunContext &run, int map, MapBuffers &buffers);

} // namespace shufflescope
