#pragma once

#include "core/java/syntax/token.h"

#include <vector>

namespace shufflescope::java {

/// The tokens view `text` and point to `path`. The last one is End. Throws BadJob.
std::vector<Token> tokenise(const QString &text, const QString &path);

/// What a String or Character token stands for. Throws BadJob at a bad escape.
QString literalText(const Token &token);

} // namespace shufflescope::java
