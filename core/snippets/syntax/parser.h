#pragma once

// Each of these throws BadJob at the first error.

#include "core/snippets/syntax/tree.h"

namespace shufflescope::snippets {

/// A whole file, a class or some members.
Source parseSource(std::vector<Token> tokens);

/// A block of all the statements in `range`.
Statement parseStatements(const std::vector<Token> &tokens, TokenRange range);

/// The expression or array literal that fills `range`.
Expression parseInitialiser(const std::vector<Token> &tokens, TokenRange range);

} // namespace shufflescope::snippets
