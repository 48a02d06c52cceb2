#pragma once

#include "core/engine/map/map_output.h"

namespace shufflescope {

/// Shuffles, groups and reduces one partition into its part of `result`, which may be null.
ReducerSummary runReduceTask(RunContext &run, std::span<const MapResult> maps, int reducer, ResultSink *result);

} // namespace shufflescope
