#pragma once

// Calling reduce again on a reducer's stored stream, as it was or with one thing changed, to see what that changes.

#include "core/engine/segment/groups.h"
#include "core/findings/call_output.h"
#include "core/findings/checked_run.h"

namespace shufflescope::checks {

/// Walks the groups of a reducer. It starts before the first.
class CallCursor {
public:
    CallCursor(const CheckedRun &run, const ReducerInputs &inputs, int reducer)
        : m_order(run.newOrder(CodePlace::Group)), m_stream(inputs.read(reducer)), m_groups(*m_stream, *m_order)
    {
    }

    /// False at the end.
    bool advance()
    {
        ++m_number;
        return m_groups.nextGroup();
    }
    /// Requires a call that exists and is not yet passed.
    void advanceTo(qint64 call)
    {
        while (m_number < call)
            advance();
    }
    [[nodiscard]] qint64 number() const { return m_number; }
    [[nodiscard]] GroupReader &group() { return m_groups; }

private:
    std::shared_ptr<const KeyOrder> m_order;
    std::unique_ptr<RecordStream> m_stream;
    Groups m_groups;
    qint64 m_number = -1;
};

/// How a replay differs from the run.
struct Variation {
    /// Each value is an object of its own, unlike on Hadoop.
    bool hasFreshObjects = false;
    /// Gives the records that reduce is to get in place of a group's. Calls count from 0, and come in order.
    std::function<std::unique_ptr<GroupReader>(GroupReader &group, qint64 call)> alter = {};
};

/// With the records that tie in the sort in another order: reversed for the seed 0, else shuffled.
Variation withTiesReordered(const CheckedRun &run, unsigned seed);
/// With one float or double field of each value raised by a share of its size, which may be negative and may differ
/// from call to call.
Variation withFieldNudged(const RecordPart &values, int field, std::function<double(qint64 call)> shareOf);

/// The calls of one reducer, one after another. It starts before the first.
class ReduceReplay {
public:
    virtual ~ReduceReplay() = default;

    /// Makes the next call. False at the end, and from a call that fails.
    bool advance();
    /// Makes a call that is not yet passed, and those before it if the code keeps anything between calls.
    const CallOutput &outputOf(qint64 call);
    /// Makes the calls that are left, and gives what the code wrote after the last, as in cleanup().
    const CallOutput &closingOutput();

    [[nodiscard]] qint64 number() const { return m_number; }
    /// The group's first key.
    [[nodiscard]] const std::string &key() const { return m_key; }
    [[nodiscard]] const CallOutput &output() const { return m_output; }
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }

private:
    /// False if there is no call left. `output` then gets the closing output. Throws JobFailed.
    virtual bool makeCall(std::string &key, CallOutput &output) = 0;
    /// False if the next call has to be made, since later ones may depend on it.
    virtual bool passOverCall() { return false; }

    qint64 m_number = -1;
    bool m_hasEnded = false;
    std::string m_key;
    CallOutput m_output;
    std::optional<Error> m_failure;
};

} // namespace shufflescope::checks
