#pragma once

#include "core/snippets/runtime/runtime.h"

namespace shufflescope::snippets {

/// String.format. `arguments` is an Object[] or null.
std::u16string format(Runtime &runtime, QStringView pattern, const Object *arguments);

/// Throws BadPattern if format() could not use the pattern.
void checkFormat(QStringView pattern);

} // namespace shufflescope::snippets
