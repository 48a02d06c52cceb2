#pragma once

#include "core/java/compiler/node.h"

namespace shufflescope::java {

/// Throws BadJob if a variable may be read before it has a value, or if a method with a result may end without one.
void checkFlow(const Body &body, const Type *result);

/// Throws BadJob if one of the statements follows one that plainly never ends, such as a `return`.
void checkReachable(std::span<const Statement> statements);

} // namespace shufflescope::java
