#include "core/snippets/syntax/cursor.h"

#include "core/base/literals.h"
#include "core/snippets/limits.h"

#include <algorithm>
#include <array>

namespace shufflescope::snippets {
namespace {

constexpr QStringView openers = u"([{";
constexpr QStringView closers = u")]}";

qsizetype bracketIndex(QStringView brackets, const Token &token)
{
    return token.kind == Token::Kind::Symbol ? brackets.indexOf(token.text.front()) : -1;
}

} // namespace

bool isPrimitiveName(const Token &token)
{
    constexpr std::array<QStringView, 9> names = {u"int",  u"long", u"double", u"float", u"boolean",
                                                  u"char", u"byte", u"short",  u"void"};
    return token.kind == Token::Kind::Keyword && std::find(names.begin(), names.end(), token.text) != names.end();
}

Cursor::Cursor(const std::vector<Token> &tokens, TokenRange range)
    : m_tokens(tokens), m_range(range), m_end(tokens[range.end]), m_next(range.begin)
{
    m_end.kind = Token::Kind::End;
}

const Token &Cursor::peek(int ahead) const
{
    return m_next + ahead < m_range.end ? m_tokens[m_next + ahead] : m_end;
}

const Token &Cursor::take()
{
    return atEnd() ? m_end : m_tokens[m_next++];
}

bool Cursor::accept(QStringView word)
{
    if (!sees(word))
        return false;
    ++m_next;
    return true;
}

void Cursor::expect(QStringView word)
{
    if (accept(word))
        return;
    if (word != u";" || m_next == m_range.begin)
        unexpected(Message::verbatim(word.toString()));
    // The place to mend is the end of what came before, which is often the line above.
    Position after = previous().at;
    after.column += previous().end - previous().begin;
    if (!atEnd() && peek().at.line == after.line)
        unexpected(Message::verbatim(word.toString()));
    reject(after, Message("Java", "A semicolon (;) is missing here."));
}

const Token &Cursor::name()
{
    if (!peek().isName())
        unexpected(Message("Java", "a name"));
    return take();
}

QString Cursor::dottedName()
{
    QString text = name().text;
    while (sees(u".") && peek(1).isName()) {
        take();
        text += u'.' + take().text;
    }
    return text;
}

void Cursor::unexpected(const Message &expected) const
{
    const Token &found = peek();
    if (found.kind == Token::Kind::End && found.text.isEmpty()) {
        reject(m_next > 0 ? previous().at : found.at,
               Message("Java", "The code ends where Java expects %1.").arg(expected));
    }
    const QString shown = found.kind == Token::Kind::String ? u'"' + found.text.left(40) + u'"' : found.text.left(40);
    reject(found.at, Message("Java", "Java expects %1 here, but finds %2").arg(expected).arg(shown));
}

TokenRange Cursor::skipBrackets()
{
    const int begin = m_next + 1;
    const Token &opener = take();
    const QChar closer = closers[bracketIndex(openers, opener)];
    // Only brackets of the one kind are counted, so that an error among the others is met where it lies.
    for (int open = 1; open > 0;) {
        if (atEnd()) {
            reject(opener.at,
                   Message("Java", "This %1 is never closed: a %2 is missing.").arg(opener.text).arg(QString(closer)));
        }
        const Token &token = take();
        open += token.is(opener.text) ? 1 : token.is(QStringView(&closer, 1)) ? -1 : 0;
    }
    return {begin, m_next - 1};
}

QString Cursor::annotation()
{
    expect(u"@");
    const QString text = dottedName();
    if (sees(u"("))
        skipBrackets();
    return text.section(u'.', -1);
}

bool Cursor::variableModifiers()
{
    bool isFinal = false;
    while (sees(u"@") || sees(u"final")) {
        if (accept(u"final"))
            isFinal = true;
        else
            annotation();
    }
    return isFinal;
}

int Cursor::typeLength(int ahead) const
{
    int end = ahead;
    if (!isPrimitiveName(peek(end)) && !peek(end).isName())
        return 0;
    const bool isClass = peek(end++).isName();
    while (isClass && peek(end).is(u".") && peek(end + 1).isName())
        end += 2;
    if (isClass && peek(end).is(u"<")) {
        int open = 0;
        do {
            const Token &token = peek(end++);
            if (token.is(u"<") && open <= maxDepth)
                ++open;
            else if (token.is(u">"))
                --open;
            else if (!token.isName() && !isPrimitiveName(token) && !token.is(u"extends") && !token.is(u"super") &&
                     !(token.kind == Token::Kind::Symbol && QStringView(u".,?[]").contains(token.text)))
                return 0;
        } while (open > 0);
    }
    while (peek(end).is(u"[") && peek(end + 1).is(u"]"))
        end += 2;
    return end - ahead;
}

TypeName Cursor::type()
{
    const Nesting nesting = nest();
    TypeName result{{}, peek().at};
    if (accept(u"?")) {
        if (accept(u"extends") || accept(u"super"))
            type();
        result.name = u"?"_s;
        return result;
    }
    if (!isPrimitiveName(peek()) && !peek().isName())
        unexpected(Message("Java", "a type"));
    result.name = peek().isName() ? dottedName() : take().text;
    if (accept(u"<") && !accept(u">")) {
        do
            result.arguments.push_back(type());
        while (accept(u","));
        expect(u">");
    }
    dimensions(result);
    return result;
}

void Cursor::dimensions(TypeName &type)
{
    for (; sees(u"[") && peek(1).is(u"]"); m_next += 2)
        checkNesting(++type.dimensions, peek().at);
}

} // namespace shufflescope::snippets
