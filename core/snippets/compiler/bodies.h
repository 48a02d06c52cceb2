#pragma once

// Each of these fills in a routine's function and effects, or throws BadJob.

#include "core/snippets/compiler/checker.h"

namespace shufflescope::snippets {

void compileMethod(ClassTable &table, MethodInfo &method);

/// The initialiser of a field, or an initialiser block.
void compileInitialiser(ClassTable &table, FieldInfo &field);

/// The statements of map, combine or reduce. Their registers begin with the parameters, of which some may be nameless.
void compileStatements(ClassTable &table, Routine &routine, CodePlace place, const std::vector<Token> &tokens,
                       const std::vector<Local> &parameters);

/// The this(…) or super(…) that opens the body of a constructor; null if none does.
const Expression *constructorCall(const Statement &body);

} // namespace shufflescope::snippets
