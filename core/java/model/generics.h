#pragma once

// How types relate. Conversions are judged on erased types, as the JVM would check them. Type arguments serve to give
// each expression the type that javac gives it, and are compared only to catch plain mistakes.

#include "core/java/model/class_table.h"

namespace shufflescope::java {

const Type *arrayType(ClassTable &classes, const Type *element);
/// An Unknown counts as its best guess so far, and null as Object.
Class *erasure(ClassTable &classes, const Type *type);
/// What can be read from a value of the type: a solved Unknown's solution, and a wildcard's upper bound.
const Type *readable(ClassTable &classes, const Type *type);

/// What each type variable stands for.
using Bindings = std::vector<std::pair<const Type *, const Type *>>;
const Type *substitute(ClassTable &classes, const Type *type, const Bindings &bindings);

/// A generic class without its arguments. Its members have erased types.
bool isRaw(const Type *type);
/// ArrayList<String> as a Collection is Collection<String>. Null if `ancestor` is none.
const Type *asSupertype(ClassTable &classes, const Type *type, Class *ancestor);

/// The type that a member's declaration names, as seen through `receiver`, which is null for a static member. A
/// wildcard becomes its bound if the type is a parameter's, and otherwise what can be read from it.
enum class Use { Read, Passed };
const Type *memberType(ClassTable &classes, const Type *receiver, const Member &member, const Type *declared, Use use,
                       Bindings bindings = {});

/// The type itself if it is no primitive.
const Type *boxed(ClassTable &classes, const Type *type);
/// The primitive that the type is or holds; null if there is none.
const Type *unboxed(ClassTable &classes, const Type *type);
bool widens(Type::Kind from, Type::Kind to);

bool isErasedSubtype(ClassTable &classes, const Type *type, const Type *supertype);
/// Whether a value converts as a method's argument does.
bool converts(ClassTable &classes, const Type *from, const Type *to, bool mayBox);
/// Whether the arguments are such as List<String> and List<Integer>, which can never meet.
bool haveDistinctArguments(ClassTable &classes, const Type *from, const Type *to);
/// Whether some object could be of both types.
bool mayBeSameObject(ClassTable &classes, const Type *a, const Type *b);
/// The nearest type that both reference types have.
const Type *commonSupertype(ClassTable &classes, const Type *a, const Type *b);

} // namespace shufflescope::java
