#pragma once

#include "core/engine/job_code.h"
#include "core/java/machine.h"

#include <optional>

namespace shufflescope {

/// While it lives, it knows where in the user's code a task or a probe is, for the picture.
/// Each line is 0 if it is not in the source of the outline's part.
class CodeWatcher {
public:
    CodeWatcher(java::Machine &machine, JobOutline outline, std::optional<TaskName> task = {});
    ~CodeWatcher();
    Q_DISABLE_COPY_MOVE(CodeWatcher)

    /// The line of the task's mapper or reducer that is running.
    [[nodiscard]] int runningLine() const;

    /// Call it before a comparison, since the map code may have compared keys itself.
    void forgetComparison() { m_compared = {}; }
    int takeComparisonLine(OrderUse use);

    /// Call it before the partitioner is asked.
    void awaitPartition(bool wantsVariables);
    /// Where the user's partitioner has returned since then, if it has.
    [[nodiscard]] const std::optional<CodePoint> &partitioned() const { return m_partitioned; }

private:
    void noteReturn(const java::Method &method, int line);

    java::Machine &m_machine;
    JobOutline m_outline;
    QString m_taskFile;
    /// The driver's calls lie below the task's, and may be in the same file.
    size_t m_driverFrames;
    bool m_wantsVariables = false;
    /// Of nested calls the outermost returns last, and so stays.
    Location m_compared;
    std::optional<CodePoint> m_partitioned;
};

} // namespace shufflescope
