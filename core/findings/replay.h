#pragma once

// Calling reduce again on a reducer's stored stream, as it was or with one thing changed, to see what that changes.

#include "core/engine/reduce/groups.h"
#include "core/findings/call_output.h"
#include "core/findings/whole_run.h"

namespace shufflescope::checks {

/// Walks the groups of a reducer. It starts before the first.
class CallCursor {
public:
    CallCursor(const TaskRules &code, const ReducerInputs &inputs, int reducer)
        : m_stream(inputs.read(reducer)), m_groups(*m_stream, code.group, nullptr)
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
    std::unique_ptr<RecordStream> m_stream;
    Groups m_groups;
    qint64 m_number = -1;
};

/// Calls the reduce of `code` on a group in a way of its own.
using Variation = std::function<void(const TaskRules &code, GroupReader &group, LineSink &out)>;

/// With a new object for each value, unlike on Hadoop.
Variation withFreshValues();
/// With the records that tie in the sort in another order: reversed for the seed 0, else shuffled.
Variation withTiesReordered(unsigned seed, const Cancellation &cancellation);
/// With one float or double field of each value raised by a share of its size, which may be negative. The share is read
/// anew for each group.
Variation withFieldNudged(int field, std::function<double()> share);

class ReduceReplay {
public:
    /// Requires a job with Java.
    ReduceReplay(const WholeRun &run, const ReducerInputs &inputs, int reducer, Variation variation = {});

    /// Makes the next call. False at the end, and from a call that fails.
    bool advance();
    /// Makes a call that is not yet passed, and those before it if the code keeps anything between calls.
    const CallOutput &outputOf(qint64 call);

    [[nodiscard]] qint64 number() const { return m_calls.number(); }
    /// The group's first key.
    [[nodiscard]] const std::string &key() const { return m_key; }
    [[nodiscard]] const CallOutput &output() const { return m_output; }
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }

private:
    TaskRules m_code;
    bool m_isPure;
    CallCursor m_calls;
    Variation m_variation;
    std::string m_key;
    CallOutput m_output;
    std::optional<Error> m_failure;
};

} // namespace shufflescope::checks
