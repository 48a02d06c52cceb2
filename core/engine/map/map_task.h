#pragma once

#include "core/engine/run_context.h"
#include "core/engine/segment/map_output.h"

namespace shufflescope {

/// Runs the map code on a split, buffers what it emits, spills, and merges the spills.
MapOutput runMapTask(RunContext &run, Observer &observer, int map);

} // namespace shufflescope
