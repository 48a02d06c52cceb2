#pragma once

#include "core/java/syntax/tree.h"

#include <functional>

namespace shufflescope::java {

/// For text that was put together from pieces: the line and the column at which the unit at an offset was written.
/// The line is 0 if no user wrote it.
using Origins = std::function<Position(qsizetype offset)>;

/// Parses all but the bodies of methods. Throws BadJob.
std::shared_ptr<const ParsedFile> parseFile(const QString &path, const QString &text, const Origins &origins = {});

/// The same for what a user may paste: methods and fields with no class around them, or several files in a row.
/// The result has one class, which holds all that.
std::shared_ptr<const ParsedFile> parseLooseMembers(const QString &path, const QString &text);

/// Parses a body that parseFile has left. Throws BadJob.
Statement parseBlock(std::span<const Token> tokens);

} // namespace shufflescope::java
