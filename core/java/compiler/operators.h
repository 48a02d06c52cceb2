#pragma once

#include "core/java/compiler/conversions.h"

namespace shufflescope::java {

/// These throw BadJob if Java has no such operator for the operands' types.
Node unaryOperation(ClassTable &classes, QStringView symbol, Node operand, Position at);
Node binaryOperation(ClassTable &classes, QStringView symbol, Node left, Node right, Position at);

/// The type in which two numbers are computed: the wider one, and at least int.
Type::Kind promoted(Type::Kind a, Type::Kind b);

} // namespace shufflescope::java
