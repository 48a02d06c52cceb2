#pragma once

#include "core/engine/shortcuts/heads.h"

namespace shufflescope {

/// Merges as the heap of segment/merge.cpp does, with the same comparisons in the same order, less those that the
/// prefixes answer. It runs no further ahead than the batch that it is asked for.
std::unique_ptr<HeadSource> mergeHeads(std::vector<std::unique_ptr<HeadSource>> inputs, MergeState &merge);

} // namespace shufflescope
