#pragma once

#include "core/java/program.h"

namespace shufflescope {

/// Whether an object that a call of the method gets hold of may still be within the program's reach after that call.
/// It reads the bytecode of the method and of all that it may call, and errs only on the side of "may".
bool mayKeepObjects(java::Program &program, java::Method *method);

} // namespace shufflescope
