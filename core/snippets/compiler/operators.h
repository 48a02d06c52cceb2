#pragma once

// The types and the meaning of literals and operators. Each throws BadJob where javac would object.

#include "core/snippets/compiler/node.h"

namespace shufflescope::snippets {

/// `isNegated` says that a minus stands before it, which the least int and long need. It is not applied.
Node numberLiteral(const QString &text, bool isNegated, Position at);

/// +, -, ~ or !
Node unaryOperator(const QString &symbol, Node &&operand, Position at);
Node binaryOperator(const QString &symbol, Node &&left, Node &&right, Position at);
Node conditionalOperator(Node &&condition, Node &&yes, Node &&no, Position at);

} // namespace shufflescope::snippets
