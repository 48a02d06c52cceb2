#pragma once

#include "core/engine/run_context.h"
#include "core/engine/segment/groups.h"
#include "core/engine/segment/map_output.h"

namespace shufflescope {

/// Shuffles, groups and reduces one partition into its part of the result, as Hadoop's ReduceTask.
ReducerSummary runReduceTask(RunContext &run, Observer &observer, std::span<const MapOutput> maps, int reducer);

/// The counters of a reducer that has finished `groups`.
ReducerSummary summaryOfReducer(qint64 shuffledBytes, const Groups &groups, qint64 outputRecords);

} // namespace shufflescope
