#pragma once

// A virtual call looks in the vtable of the object's class, at the index that the called method has been given. The
// entry is filled the first time that it is needed.

#include "core/java/runtime/state.h"

namespace shufflescope::java {

/// Fills the entry. Raises AbstractMethodError if the class has no such method.
const Function &findVirtual(Machine::State &state, Class *type, Method *method);

inline const Function &virtualCode(Machine::State &state, Class *type, Method *method)
{
    const auto index = static_cast<size_t>(method->selector);
    return index < type->vtable.size() && type->vtable[index] ? *type->vtable[index] : findVirtual(state, type, method);
}

} // namespace shufflescope::java
