#pragma once

#include "core/java/compiler/node.h"

namespace shufflescope::java {

/// The value of a Number, which may start with a minus. Throws BadJob if it is malformed or out of range.
Node numberLiteral(const Expression &syntax);

} // namespace shufflescope::java
