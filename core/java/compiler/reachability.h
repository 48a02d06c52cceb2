#pragma once

#include "core/java/program.h"

namespace shufflescope::java {

/// Compiles every method of the user's that a run from `starts` could call, so that a mistake or a gap in the library
/// is reported before anything runs. Other methods may be as wrong as they like. Throws BadJob.
void compileReachable(Program &program, std::span<Method *const> starts, std::span<Class *const> madeByHadoop = {});

} // namespace shufflescope::java
