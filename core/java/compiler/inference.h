#pragma once

// In a call of a generic method, each of its type variables is an Unknown. Every argument, and the place where the
// result goes, adds bounds to it: `max(list)` with a List<Text> says that T is Text. An Unknown is solved only when its
// value is needed, as for the parameter of a lambda, so that it has gathered all it can by then.
//
// A constraint that cannot hold is dropped. The conversion of the argument then fails, with a clearer message.

#include "core/java/model/generics.h"

namespace shufflescope::java {

/// A new Unknown for each variable, with the variable's bounds. `owner` is the type whose member declares them.
Bindings unknownsFor(ClassTable &classes, const std::vector<const Type *> &variables, const Type *owner = nullptr,
                     const Member *member = nullptr);

void requireSubtype(ClassTable &classes, const Type *type, const Type *supertype);

bool hasUnknowns(const Type *type);
/// Whether it has an Unknown that no value has been given to yet.
bool hasUnboundUnknowns(const Type *type);
/// The type with each Unknown replaced, for good, by the best that its bounds allow.
const Type *solved(ClassTable &classes, const Type *type);

} // namespace shufflescope::java
