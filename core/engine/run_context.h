#pragma once

#include "core/engine/cores.h"
#include "core/engine/progress_meter.h"
#include "core/engine/segment/segment_store.h"
#include "core/engine/task_code.h"

namespace shufflescope {

/// What all the tasks of a run share.
struct RunContext {
    const CompiledJob &compiled;
    const Job &job;
    const Input &input;
    std::span<const std::string> splitPoints;
    /// If set, there is one core, so everything happens in the order in which a lecture tells it.
    Observer *observer;
    Cancellation cancellation;
    snippets::Console console;
    SegmentStore store;
    Cores cores;
    ProgressMeter progress;

    [[nodiscard]] TaskCode newCode() const { return {compiled, cancellation, console}; }

    /// A merge by a rule or by pure Java prints and keeps nothing, so unless it is watched nobody can tell when it
    /// runs. It then feeds its reader directly, in place of a segment that is written only to be read back.
    [[nodiscard]] bool streamsMerges() const { return !observer && (job.sort.java.isEmpty() || compiled.isPure()); }
};

} // namespace shufflescope
