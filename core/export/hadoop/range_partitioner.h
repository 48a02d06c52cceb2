#pragma once

#include "core/snippets/classes/class_files.h"

#include <span>

namespace shufflescope::hadoop {

/// Adds a partitioner that gives each reducer a range of keys. `splitPoints` are serialised keys.
void addRangePartitioner(snippets::ClassFiles &classes, std::span<const std::string> splitPoints);

} // namespace shufflescope::hadoop
