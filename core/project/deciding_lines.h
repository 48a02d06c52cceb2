#pragma once

#include "core/engine/job_outline.h"
#include "core/java/machine.h"

namespace shufflescope {

/// While it lives, it notes the lines on which the user's comparators and partitioner return, for the picture.
/// Each line is given once, and is 0 if it is not in the source of the outline's part.
class DecidingLines {
public:
    DecidingLines(java::Machine &machine, JobOutline outline);
    ~DecidingLines();
    Q_DISABLE_COPY_MOVE(DecidingLines)

    /// `kind` is as in Task.comparator.
    int takeComparisonLine(int kind);
    int takePartitionLine();
    /// Call it before a comparison, since the map code may have compared keys itself.
    void forgetComparison() { m_compared = {}; }

private:
    java::Machine &m_machine;
    JobOutline m_outline;
    /// Of nested calls the outermost returns last, and so stays.
    Location m_compared;
    Location m_partitioned;
};

} // namespace shufflescope
