#pragma once

// Light work on Java source that the checker has already accepted.

#include <QStringList>

#include <vector>

namespace shufflescope::hadoop {

/// The source with its comments and literals blanked out, so that offsets stay the same.
QString codeOnly(const QString &source);

/// Its string and character literals, as they are written.
QStringList literalsIn(const QString &source);

/// codeOnly, with all inside more than `depth` braces blanked out too: the outline of a class's members.
QString outlineOf(const QString &source, int depth);

/// A pattern for exactly this identifier.
QString wordPattern(const QString &identifier);
bool matches(const QString &text, const QString &pattern);
/// Whether the identifier occurs outside comments and literals.
bool mentions(const QString &source, const QString &identifier);

/// Replaces what `pattern` matches outside comments and literals. %1 in `replacement` stands for the text matched.
QString replacedInCode(QString source, const QString &pattern, const QString &replacement);

/// Shifts the lines together so that the least indented has `spaces`, and drops blank lines at both ends.
QString indented(const QString &text, int spaces);

/// "signature {", the statements indented, "}".
QString method(const QString &signature, const QStringList &statements);

/// One declaration in a file or in the body of a class.
struct Member {
    /// With the comments above it.
    QString text;
    /// Set if it is a class.
    QString className;
    /// Those of a method or of fields.
    QStringList names;

    [[nodiscard]] bool isStaticBlock() const;
};
std::vector<Member> membersOf(const QString &body);

/// What lies between the braces of a class.
QString bodyOf(const QString &classText);

/// Puts members before the closing brace of a class.
QString withMembers(const QString &classText, const QStringList &members);

} // namespace shufflescope::hadoop
