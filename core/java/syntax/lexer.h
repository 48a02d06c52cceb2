#pragma once

#include "core/java/syntax/token.h"

#include <vector>

namespace shufflescope::java {

/// The tokens view `text` and point to `path`. The last one is End. Throws BadJob.
std::vector<Token> tokenise(const QString &text, const QString &path);

/// The same for code that is still being written: what is no token is passed over. It never throws.
std::vector<Token> tokeniseLeniently(const QString &text);

/// What a String or Character token stands for. Throws BadJob at a bad escape.
QString literalText(const Token &token);

} // namespace shufflescope::java
