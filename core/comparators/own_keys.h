#pragma once

#include "core/java/machine.h"

#include <optional>

namespace shufflescope {

/// The two objects into which a WritableComparator reads the keys that it compares. Both are null if its constructor
/// has not asked for them, and it then fails at its first comparison.
struct OwnKeys {
    java::Object *first;
    java::Object *second;
};

/// Unset unless the comparator leaves the comparing of bytes to WritableComparator, which is what uses those objects.
std::optional<OwnKeys> ownKeysOf(java::Program &program, java::Object *comparator);

} // namespace shufflescope
