#pragma once

#include "core/java/machine.h"

namespace shufflescope::java {

/// Gives `to`, a new machine of the same program, a copy of the static fields of `from` and of all that they lead to.
/// Objects keep their identity hashes, so every HashMap still works. Running calls are not copied.
void copyStatics(const Machine &from, Machine &to);

} // namespace shufflescope::java
