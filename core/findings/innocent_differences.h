#pragma once

#include "core/findings/held_records.h"
#include "core/findings/replay.h"

#include <deque>

namespace shufflescope::checks {

/// Tells which differences in one reducer's output are no fault of the combiner, since Hadoop promises neither the
/// rounding of a floating-point sum nor the order of records that tie.
class InnocentDifferences {
public:
    /// `uncombined` is what the reducers get with no combiner.
    InnocentDifferences(const WholeRun &run, const ReducerInputs &uncombined, int reducer);

    /// `plain` has just made a call on those records, and `combined` is what its group gave with the combiner.
    /// Calls must be asked about in order.
    bool explain(const ReduceReplay &plain, const CallOutput &combined);

private:
    void measure(qint64 call);
    [[nodiscard]] bool failsOnFewRecords() const;
    bool isUpToTies(const ReduceReplay &plain, const CallOutput &combined);
    bool isAtRoundingEdge(const ReduceReplay &plain, const CallOutput &combined);

    const WholeRun &m_run;
    TaskRules m_code;
    CallCursor m_measured;
    double m_epsilon;
    /// Of the call that was last asked about.
    Rounding m_rounding;
    /// A few records from all over its group, if that is large.
    HeldRecords m_few;
    std::deque<ReduceReplay> m_inOtherOrders;
    std::deque<ReduceReplay> m_nudged;
};

} // namespace shufflescope::checks
