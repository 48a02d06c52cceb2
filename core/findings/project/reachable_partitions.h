#pragma once

#include "core/java/program.h"

#include <optional>
#include <set>

namespace shufflescope::checks {

struct ReachablePartitions {
    /// No key gets a partition that is not one of these.
    std::set<qint64> partitions;
    /// On the way, a small mask is laid over a number that depends on the key.
    bool masks = false;
};

/// What the getPartition of one of the user's classes can return. None if that may be any number.
std::optional<ReachablePartitions> reachablePartitions(java::Program &program, java::Class *partitioner, int reducers);

} // namespace shufflescope::checks
