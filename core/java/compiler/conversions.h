#pragma once

// A register has no tag, so the machine is safe only if every value has the class that its user expects. These
// functions see to that: each adds a Cast wherever the erased types do not prove it, whatever inference has concluded.

#include "core/java/compiler/node.h"
#include "core/java/model/class_table.h"

namespace shufflescope::java {

bool isString(const ClassTable &classes, const Type *type);
/// Whether it is a constant expression in Java's sense.
bool isConstant(const ClassTable &classes, const Node &node);
Node stringNode(const ClassTable &classes, const QString &text, Position at);
Node nodeOf(const ClassTable &classes, const Constant &constant, const Type *type, Position at);

/// The value as the type: boxed, unboxed, widened or checked, as needed. The caller has made sure that Java allows it.
Node converted(ClassTable &classes, Node value, const Type *type);
/// Whether Java allows it in an assignment.
bool isAssignable(ClassTable &classes, const Node &value, const Type *type);

/// The type of a `?:` or a switch that gives one of these values, where nothing else decides it.
const Type *typeOfChoice(ClassTable &classes, const std::vector<Node *> &values);
/// The same if all are numbers or all are booleans, boxed or not; otherwise null.
const Type *primitiveChoice(ClassTable &classes, const std::vector<Node *> &values);
/// The same reference, but null throws a NullPointerException.
Node notNull(ClassTable &classes, Node value);

/// A call of a method of the library, which is found by its name and its erased parameter types. The arguments start
/// with the receiver, unless the method is static.
Node libraryCall(ClassTable &classes, const QString &className, const QString &name, std::vector<Node> arguments);
/// The arguments must have the method's erased parameter types already.
Node callNode(ClassTable &classes, Method *method, Op op, std::vector<Node> arguments, Position at);
Node fieldNode(ClassTable &classes, Node object, Field *field);

} // namespace shufflescope::java
