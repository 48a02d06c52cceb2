#pragma once

#include "core/snippets/compiler/node.h"

namespace shufflescope::snippets {

/// Whether `from` becomes `to` by widening alone.
bool isSubtype(const Type *from, const Type *to);
/// The same, with boxing or unboxing allowed: what an argument may do.
bool isConvertible(const Type *from, const Type *to);
/// Whether a cast between two reference types could ever succeed.
bool isCastable(const Type *from, const Type *to);
/// The nearest type that two reference types both are.
const Type *commonSupertype(const Type *a, const Type *b);
/// An int or narrower constant whose value lies within `type`.
bool isConstantThatFits(const Node &node, const Type *type);

/// Boxes, unboxes, widens or narrows as needed, asking no questions. A reference keeps its more exact type.
Node converted(Node &&node, const Type *to);
/// What an assignment, an initialiser or a return does. Throws BadJob if Java would not.
Node assigned(Node &&node, const Type *to);
/// The same for a cast.
Node cast(Node &&node, const Type *to, Position at);

} // namespace shufflescope::snippets
