#pragma once

#include "core/snippets/syntax/position.h"

#include <vector>

namespace shufflescope::snippets {

struct Token {
    enum class Kind { Name, Keyword, Symbol, Number, Character, String, TextBlock, End };

    Kind kind = Kind::End;
    /// For a character or string literal, its value. Each > is a symbol of its own, since it may close a type.
    QString text;
    Position at;
    /// Offsets in the source.
    int begin = 0;
    int end = 0;

    /// It is this keyword or symbol.
    [[nodiscard]] bool is(QStringView word) const
    {
        return (kind == Kind::Symbol || kind == Kind::Keyword) && text == word;
    }
    [[nodiscard]] bool isName() const { return kind == Kind::Name; }
};

/// The tokens of a source, the last being End. Throws BadJob.
std::vector<Token> tokenise(const QString &source, CodePlace place);

} // namespace shufflescope::snippets
