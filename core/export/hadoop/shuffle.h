#pragma once

#include "core/export/hadoop/sources.h"

#include <span>

namespace shufflescope::hadoop {

/// Adds the partitioner and the comparators, where the job has them. `splitPoints` are serialised keys.
/// Returns the driver's statements that install these and the combiner.
QStringList addShuffle(Sources &sources, std::span<const std::string> splitPoints);

} // namespace shufflescope::hadoop
