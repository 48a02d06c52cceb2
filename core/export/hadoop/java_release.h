#pragma once

#include "core/snippets/classes/class_files.h"

namespace shufflescope::hadoop {

/// The oldest of Java 8, 11 and 17 that compiles what the user wrote. Many clusters still run 8, which loads no newer
/// class. Requires that no broken part is left.
int oldestJavaFor(const snippets::ClassFiles &classes);

} // namespace shufflescope::hadoop
