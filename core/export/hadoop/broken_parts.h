#pragma once

#include "core/snippets/classes/class_files.h"

namespace shufflescope::hadoop {

/// In the app, pasted code that the job never runs may be as wrong as it likes, such as a driver whose mapper was not
/// pasted. javac is not so lenient, so this takes those parts out, with a note. Requires a job that compiles.
void removeBrokenParts(snippets::ClassFiles &classes);

} // namespace shufflescope::hadoop
