#pragma once

// Finds things in Java by its tokens, so that nothing in a comment or a string is ever taken for code. The code need
// not compile: this is what edits a user's half-written snippet.

#include "core/java/syntax/token.h"

#include <QHash>

#include <vector>

namespace shufflescope::java {

/// A stretch of a text, from `begin` up to `end`.
struct TextRange {
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] QString in(const QString &text) const { return text.sliced(begin, end - begin); }
};

/// Requires a token that views `code`, and is not its End.
TextRange rangeOf(const Token &token, const QString &code);

/// Where the tokens of `phrase` stand in a row in `code`, with any space between them. A `?` in the phrase stands for
/// any one token. For each find, the result has the tokens, which view `code`.
std::vector<std::vector<Token>> findPhrase(const QString &code, const QString &phrase);
bool mentions(const QString &code, const QString &phrase);

struct CallRanges {
    /// All between the brackets.
    TextRange inside;
    /// Without the space around each.
    QStringList arguments;
};
/// The calls of a method that stand with no dot before them, from first to last.
std::vector<CallRanges> plainCallsOf(const QString &code, const QString &method);

/// Replaces names. A name that follows a dot is looked up with that dot, as ".count", and so is what replaces it.
QString withNamesReplaced(const QString &code, const QHash<QString, QString> &replacements);

} // namespace shufflescope::java
