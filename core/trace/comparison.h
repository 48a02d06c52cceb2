#pragma once

// How two runs differ.

#include "core/trace/trace.h"

namespace shufflescope {

struct JobChange {
    /// "Sort comparator"
    Message part;
    /// Of Java, only the lines that differ.
    Message before;
    Message after;
};

/// The parts in which two jobs differ, in the order in which a record meets them.
std::vector<JobChange> changesBetween(const Job &before, const Job &after);

/// A line of each run's part file, set side by side. An index into TracedReducer::lines is -1 where a run has none.
struct LinePair {
    int first = -1;
    int second = -1;
    bool differs = false;

    bool operator==(const LinePair &) const = default;
};

/// For each reducer of either run, its lines. Parts of one length are paired by position; others so that equal lines
/// meet. A run that failed has no lines.
std::vector<std::vector<LinePair>> pairOutputs(const Trace &first, const Trace &second);

/// The first step at which something else happens in the two runs, which is a step of both; none if they agree to the
/// end. Only what the job acts on counts: of a comparison's result, the sign.
std::optional<int> partingStep(const Trace &first, const Trace &second);

} // namespace shufflescope
