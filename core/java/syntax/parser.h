#pragma once

#include "core/java/syntax/tree.h"

namespace shufflescope::java {

/// Parses all but the bodies of methods. With a `line`, the text is generated code that counts as standing on that
/// line. Throws BadJob.
std::shared_ptr<const ParsedFile> parseFile(const QString &path, const QString &text, int line = 0);

/// Parses a body that parseFile has left. Throws BadJob.
Statement parseBlock(std::span<const Token> tokens);

} // namespace shufflescope::java
