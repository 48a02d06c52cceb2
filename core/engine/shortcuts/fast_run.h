#pragma once

#include "core/engine/run_context.h"
#include "core/engine/segment/map_output.h"
#include "core/engine/shortcuts/cores.h"
#include "core/engine/shortcuts/plan.h"

namespace shufflescope {

/// A run that nobody observes. It gives what the plain tasks would, by the short cuts that its plan allows.
struct FastRun {
    FastRun(RunContext &context, const ShortCutPlan &plan) : run(context), shortCuts(plan), cores(plan.cores) {}

    std::vector<MapOutput> runMaps();
    std::vector<ReducerSummary> runReducers(std::span<const MapOutput> maps);
    /// In place of runReducers: writes each reducer's merged input to `store`, as one segment.
    std::vector<Segment> shuffleInto(SegmentStore &store, std::span<const MapOutput> maps);

    RunContext &run;
    const ShortCutPlan shortCuts;
    Cores cores;
};

} // namespace shufflescope
