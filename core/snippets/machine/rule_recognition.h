#pragma once

#include "core/snippets/machine/linked_job.h"

namespace shufflescope::snippets {

/// The rule that gives the same sign as a comparator for every two keys, if its bytecode proves that there is one.
/// Otherwise it is empty. `entry.method` must be what is called with two keys that hold the listed fields.
std::vector<RuleTerm> ruleOf(LinkedJob &linked, const Entry &entry);

} // namespace shufflescope::snippets
