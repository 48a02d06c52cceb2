#pragma once

#include "core/java/program.h"

namespace shufflescope::java {

/// Compiles every method of the user's that a run from `start` could call, so that a mistake or a gap in the library is
/// reported before anything runs. Other methods may be as wrong as they like. Throws BadJob.
void compileReachable(Program &program, Method *start);

} // namespace shufflescope::java
