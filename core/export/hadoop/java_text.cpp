#include "core/export/hadoop/java_text.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope::hadoop {
namespace {

constexpr int indentWidth = 4;

QRegularExpression expression(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

qsizetype marginOf(const QString &line)
{
    return std::find_if(line.begin(), line.end(), [](QChar c) { return c != u' ' && c != u'\t'; }) - line.begin();
}

QRegularExpressionMatchIterator commentsAndLiterals(const QString &source)
{
    static const QRegularExpression notCode(uR"(//[^\n]*|/\*[\s\S]*?\*/|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+')"_s);
    return notCode.globalMatch(source);
}

} // namespace

QString codeOnly(const QString &source)
{
    QString code = source;
    for (const QRegularExpressionMatch &found : commentsAndLiterals(source))
        std::fill_n(code.begin() + found.capturedStart(), found.capturedLength(), u' ');
    return code;
}

QStringList literalsIn(const QString &source)
{
    QStringList literals;
    for (const QRegularExpressionMatch &found : commentsAndLiterals(source)) {
        if (!found.captured().startsWith(u'/'))
            literals += found.captured();
    }
    return literals;
}

QString outlineOf(const QString &source, int depth)
{
    QString outline = codeOnly(source);
    int open = 0;
    for (QChar &unit : outline) {
        open -= unit == u'}' ? 1 : 0;
        const bool isHidden = open > depth;
        open += unit == u'{' ? 1 : 0;
        if (isHidden)
            unit = u' ';
    }
    return outline;
}

QString wordPattern(const QString &identifier)
{
    return uR"((?<![\w$])%1(?![\w$]))"_s.arg(QRegularExpression::escape(identifier));
}

bool matches(const QString &text, const QString &pattern)
{
    return text.contains(expression(pattern));
}

bool mentions(const QString &source, const QString &identifier)
{
    return matches(codeOnly(source), wordPattern(identifier));
}

QString replacedInCode(QString source, const QString &pattern, const QString &replacement)
{
    const QString code = codeOnly(source);
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &found : expression(pattern).globalMatch(code)) {
        const qsizetype start = found.capturedStart() + shift;
        const QString text = QString(replacement).replace(u"%1"_s, source.sliced(start, found.capturedLength()));
        source.replace(start, found.capturedLength(), text);
        shift += text.size() - found.capturedLength();
    }
    return source;
}

QString indented(const QString &text, int spaces)
{
    QStringList lines = QString(text).replace(u"\r\n"_s, u"\n"_s).split(u'\n');
    qsizetype margin = text.size();
    for (QString &line : lines) {
        if (line.trimmed().isEmpty())
            line.clear();
        else
            margin = std::min(margin, marginOf(line));
    }
    while (!lines.isEmpty() && lines.front().isEmpty())
        lines.removeFirst();
    while (!lines.isEmpty() && lines.back().isEmpty())
        lines.removeLast();
    for (QString &line : lines) {
        if (!line.isEmpty())
            line.replace(0, margin, QString(spaces, u' '));
    }
    return lines.join(u'\n');
}

QString method(const QString &signature, const QStringList &statements)
{
    const QString body = indented(statements.join(u'\n'), indentWidth);
    return signature + u" {\n"_s + body + (body.isEmpty() ? u"}"_s : u"\n}"_s);
}

bool Member::isStaticBlock() const
{
    return matches(codeOnly(text), uR"(^\s*static\s*\{)"_s);
}

std::vector<Member> membersOf(const QString &body)
{
    static const QRegularExpression arguments(uR"(\((?:[^()]++|(?R))*\))"_s);
    // A declaration ends with its semicolon, or with its block unless that is a field's initial value.
    static const QRegularExpression declaration(uR"([^;={]*+(?:=[^;]*+;|;|\{\s*\}))"_s);
    static const QRegularExpression type = expression(uR"(\b(?:class|interface|enum)\s+([\w$]+))"_s);
    static const QRegularExpression name = expression(uR"((?<![@\w$])([\w$]+)\s*(?:\[\s*\]\s*)*[(=,;])"_s);
    const QString blocksEmptied = outlineOf(body, 0);
    QString outline = blocksEmptied;
    for (const QRegularExpressionMatch &found : arguments.globalMatch(blocksEmptied))
        std::fill_n(outline.begin() + found.capturedStart() + 1, found.capturedLength() - 2, u' ');

    std::vector<Member> members;
    for (const QRegularExpressionMatch &found : declaration.globalMatch(outline)) {
        const QString head = found.captured();
        Member member{body.sliced(found.capturedStart(), head.size()), type.match(head).captured(1), {}};
        for (const QRegularExpressionMatch &named : name.globalMatch(head))
            member.names.append(named.captured(1));
        members.push_back(member);
    }
    return members;
}

QString bodyOf(const QString &classText)
{
    const QString outline = outlineOf(classText, 0);
    const qsizetype start = outline.lastIndexOf(u'{') + 1;
    return classText.sliced(start, outline.lastIndexOf(u'}') - start);
}

QString withMembers(const QString &classText, const QStringList &members)
{
    if (members.isEmpty())
        return classText;
    const qsizetype closing = codeOnly(classText).lastIndexOf(u'}');
    QString text = classText.first(closing);
    while (text.back().isSpace())
        text.chop(1);
    for (const QString &member : members)
        text += (text.endsWith(u'{') ? u"\n"_s : u"\n\n"_s) + indented(member, indentWidth);
    return text + u'\n' + classText.sliced(closing);
}

} // namespace shufflescope::hadoop
