#pragma once

// Names that real Java and Hadoop have but the subset lacks. They tell valid code from a slip of the keyboard.

#include "core/snippets/runtime/types.h"

namespace shufflescope::snippets {

bool isClassOutsideSubset(const QString &simpleName);

/// A method or a field of `type` or of a type above it.
bool isMemberOutsideSubset(const Type *type, const QString &name);

} // namespace shufflescope::snippets
