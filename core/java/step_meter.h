#pragma once

#include <cstdint>

namespace shufflescope::java {

/// Counts the steps that any Machine takes on this thread from now on, in lots of some thousands. A limit on them,
/// unlike one on time, ends the same work at the same point on every computer.
class StepMeter {
public:
    [[nodiscard]] std::int64_t steps() const { return stepsOnThread - m_start; }
    /// For the Machine.
    static void add(std::int64_t steps) { stepsOnThread += steps; }

private:
    static inline thread_local std::int64_t stepsOnThread = 0;
    std::int64_t m_start = stepsOnThread;
};

} // namespace shufflescope::java
