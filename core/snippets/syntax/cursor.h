#pragma once

#include "core/snippets/syntax/tree.h"

namespace shufflescope::snippets {

/// Walks a range of tokens, and reads what every part of the grammar has: names and types.
class Cursor {
public:
    Cursor(const std::vector<Token> &tokens, TokenRange range);

    /// Beyond the range, an End token.
    [[nodiscard]] const Token &peek(int ahead = 0) const;
    /// Requires that a token has been taken.
    [[nodiscard]] const Token &previous() const { return m_tokens[m_next - 1]; }
    [[nodiscard]] bool atEnd() const { return m_next >= m_range.end; }
    [[nodiscard]] int index() const { return m_next; }
    [[nodiscard]] bool sees(QStringView word) const { return peek().is(word); }
    const Token &take();
    bool accept(QStringView word);
    void expect(QStringView word);
    const Token &name();
    QString dottedName();
    /// Says that the next token is not what `expected` describes.
    [[noreturn]] void unexpected(const Message &expected) const;

    /// Moves past the bracket at hand and its partner, and returns what lies between them.
    TokenRange skipBrackets();
    /// Moves past an annotation and returns its simple name.
    QString annotation();
    /// Moves past the annotations and any `final` before a variable, and says whether it is final.
    bool variableModifiers();

    /// How many tokens a type would take that began `ahead` tokens from here; 0 if none begins there.
    [[nodiscard]] int typeLength(int ahead = 0) const;
    TypeName type();
    /// Moves past pairs of empty square brackets, adding them to `type`.
    void dimensions(TypeName &type);

    [[nodiscard]] Nesting nest() { return {m_depth, peek().at}; }

private:
    const std::vector<Token> &m_tokens;
    TokenRange m_range;
    Token m_end;
    int m_next;
    int m_depth = 0;
};

bool isPrimitiveName(const Token &token);

Expression parseExpression(Cursor &cursor);
/// An expression or an array literal.
Expression parseInitialiser(Cursor &cursor);

} // namespace shufflescope::snippets
