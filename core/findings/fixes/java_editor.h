#pragma once

// Edits a user's Java at the parser's tokens, so that comments and strings are never taken for code, and all that is
// not changed stays byte for byte. New lines get the file's own indentation and line ends.

#include "core/findings/fixes/fix.h"
#include "core/java/model/class_table.h"

namespace shufflescope::fixes {

/// A stretch of a file's tokens. One more always follows it, if only the file's End.
using Tokens = std::span<const java::Token>;
/// Ways to fix one mistake, the best first. None has been tried, so one may not even compile.
using Candidates = std::vector<Fix>;

/// The token at a position that the parser has given, which must lie in `tokens`.
const java::Token *tokenAt(Tokens tokens, java::Position at);
/// Whether the tokens from `first` on are spelt so. A "?" stands for any one.
bool reads(const java::Token *first, std::initializer_list<QStringView> spellings);
/// The bracket that closes `opening`, which is a round, a square or a curly one.
const java::Token *closerOf(const java::Token *opening);
/// As they are written, with all that stands between them. Requires at least one.
QString textOf(Tokens tokens);
/// The tokens of a parameter's type, without its modifiers.
Tokens typeTokensOf(const java::MethodDeclaration &method, size_t parameter);
/// The statements that end in a semicolon and have no block or `if` around them within `body`.
std::vector<Tokens> plainStatementsOf(Tokens body);
/// The first method of that name and count of parameters that the class itself has a body for, or null.
const java::MethodDeclaration *methodOf(const java::Class &type, QStringView name, size_t parameters);

/// In the texts that it takes, "\n" ends a line, and a tab at the start of a line is one level of indentation.
class JavaEditor {
public:
    /// It edits the file of `type`, which is one of the user's classes.
    JavaEditor(java::ClassTable &classes, java::Class &type);

    void replace(Tokens tokens, const QString &text);
    void insertBefore(const java::Token &token, const QString &text);
    void insertAfter(const java::Token &token, const QString &text);
    /// With its line, if that holds nothing else.
    void remove(Tokens statement);

    void addStatementAfter(Tokens statement, const QString &code);
    void addFirstStatement(const java::MethodDeclaration &method, const QString &code);
    /// Before the class's first constructor or method.
    void addConstructor(const QString &code);
    void addLastMember(const QString &code);
    void addOverride(const java::MethodDeclaration &method);

    /// How the class's code can name another class, given by its binary name. It is imported if it must be.
    QString nameFor(const QString &className);

    /// Empty if nothing was edited, or if two edits overlap.
    [[nodiscard]] Candidates result() const;

private:
    [[nodiscard]] qsizetype lineStartOf(const java::Token &token) const;
    [[nodiscard]] QString indentOf(const java::Token &token) const;
    [[nodiscard]] bool startsLine(const java::Token &token) const;
    /// Past a comment that follows on the token's line. If code follows there, it is the end of the token.
    [[nodiscard]] qsizetype placeAfter(const java::Token &token) const;
    [[nodiscard]] QString indented(const QString &code, const QString &indent) const;
    void addLinesAfter(const java::Token &token, const QString &code, const QString &indent);
    void addImport(const QString &name);

    java::ClassTable &m_classes;
    java::Class &m_type;
    const java::ParsedFile &m_file;
    QString m_lineEnd;
    QString m_memberIndent;
    /// One level of indentation.
    QString m_level;
    QStringList m_imported;
    std::vector<TextEdit> m_edits;
};

} // namespace shufflescope::fixes
