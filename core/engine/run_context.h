#pragma once

#include "core/engine/progress_meter.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// What all the tasks of a run share, as Hadoop's JobContext.
struct RunContext {
    JobCode &code;
    const JobPlan &plan;
    ResultSink *result;
    Cancellation cancellation;
    SegmentStore store;
    ProgressMeter progress;

    /// Where a task's lines go. Null if the run discards its result, and for a map whose output goes to reducers.
    [[nodiscard]] std::unique_ptr<PartWriter> openPart(TaskName task) const
    {
        const bool writesResult = task.kind == TaskName::Kind::Reduce || plan.reducers == 0;
        return result && writesResult ? result->openPart(task.number) : nullptr;
    }
};

} // namespace shufflescope
