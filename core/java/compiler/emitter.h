#pragma once

#include "core/java/compiler/node.h"
#include "core/java/model/class_table.h"

namespace shufflescope::java {

/// The bytecode of a checked method, which the table owns. Throws as checkFlow does.
const Function *emitFunction(ClassTable &classes, Method *method, const Body &body);

} // namespace shufflescope::java
