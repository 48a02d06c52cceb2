#pragma once

#include "core/engine/cores.h"
#include "core/engine/progress_meter.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// What all the tasks of a run share.
struct RunContext {
    JobCode &code;
    const JobPlan &plan;
    ResultSink *result;
    /// If set, there is one core, so everything happens in the order in which a lecture tells it.
    Observer *observer;
    Cancellation cancellation;
    SegmentStore store;
    Cores cores;
    ProgressMeter progress;

    /// A merge by a pure comparator prints and keeps nothing, so unless it is watched nobody can tell when it runs.
    /// It then feeds its reader directly, in place of a segment that is written only to be read back.
    [[nodiscard]] bool streamsMerges() const { return !observer && plan.isPure; }
};

} // namespace shufflescope
