#pragma once

#include "core/findings/held_records.h"
#include "core/findings/replay.h"

namespace shufflescope::checks {

/// Tells which differences in one reducer's output are no fault of the combiner, since Hadoop promises neither the
/// rounding of a floating-point sum nor the order of records that tie.
class InnocentDifferences {
public:
    /// `uncombined` is what the reducers get with no combiner.
    InnocentDifferences(const CheckedRun &run, const ReducerInputs &uncombined, int reducer);

    /// `plain` has just made a call on those records, and `combined` is what its group gave with the combiner.
    /// Calls must be asked about in order.
    bool explain(const ReduceReplay &plain, const CallOutput &combined);
    /// The same for what the reducer writes after its last call. No call may have been asked about.
    bool explainClosing(const ReduceReplay &plain, const CallOutput &combined);

private:
    struct FewRecord {
        std::string key;
        std::string value;
    };

    void measure(qint64 call);
    [[nodiscard]] bool failsOnFewRecords() const;
    bool isUpToTies(const ReduceReplay &plain, const CallOutput &combined);
    bool isAtRoundingEdge(const ReduceReplay &plain, const CallOutput &combined);

    const CheckedRun &m_run;
    CallCursor m_measured;
    double m_epsilon;
    /// Of the call that was last asked about.
    Rounding m_rounding;
    /// A few records from all over its group, if that is large.
    std::vector<FewRecord> m_few;
    std::vector<std::unique_ptr<ReduceReplay>> m_inOtherOrders;
    std::vector<std::unique_ptr<ReduceReplay>> m_nudged;
};

} // namespace shufflescope::checks
