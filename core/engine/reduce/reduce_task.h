#pragma once

#include "core/engine/map/map_output.h"

namespace shufflescope {

/// Shuffles, groups and reduces one partition into its part of the result.
ReducerSummary runReduceTask(RunContext &run, std::span<const MapResult> maps, int reducer);

} // namespace shufflescope
