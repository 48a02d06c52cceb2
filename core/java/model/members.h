#pragma once

// Which members a class has, who may use them, and which method overrides which.

#include "core/java/model/class_table.h"

namespace shufflescope::java {

bool isAccessible(ClassTable &classes, const Member &member, Class *from);

/// The nearest field of that name in the class or above it, accessible or not; null if there is none.
Field *findField(ClassTable &classes, Class *type, const QString &name);
/// The methods of that name that a value of the type has, without those that are overridden.
std::vector<Method *> findMethods(ClassTable &classes, const Type *type, const QString &name);

/// Whether `method` overrides or hides `inherited` in the class `within`. compareTo(Key) overrides compareTo(T) in a
/// Comparable<Key>, although their erased parameters differ.
bool overrides(ClassTable &classes, Method *method, Method *inherited, Class *within);
/// What a call of `method` runs for an object of the class; null if that is abstract.
Method *findImplementation(ClassTable &classes, Class *type, Method *method);
/// The one abstract method of an interface that a lambda can implement; null for any other class.
Method *functionalMethod(ClassTable &classes, Class *type);

/// Throws BadJob if its class has another method whose erased parameters are the same.
void requireOwnSignature(ClassTable &classes, Method *method);

/// "map(LongWritable, Text, Context)"
QString describe(ClassTable &classes, Method *method);

} // namespace shufflescope::java
