#include "core/java/syntax/lexer.h"

#include "core/base/literals.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace shufflescope::java {
namespace {

bool isKeyword(QStringView word)
{
    static const QStringList keywords =
        u"abstract assert boolean break byte case catch char class const continue default do double else enum extends "
        "false final finally float for goto if implements import instanceof int interface long native new null package "
        "private protected public return short static strictfp super switch synchronized this throw throws transient "
        "true try void volatile while"_s.split(u' ');
    static const QSet<QStringView> set(keywords.begin(), keywords.end());
    return word.size() > 1 && word.front() >= u'a' && set.contains(word);
}

Q_NEVER_INLINE bool isNamePartBeyondAscii(QChar c)
{
    return c.isLetterOrNumber() || c.isMark() || c.isSurrogate() || c.category() == QChar::Symbol_Currency;
}

Q_ALWAYS_INLINE bool isNamePart(QChar c)
{
    return (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z') || (c >= u'0' && c <= u'9') || c == u'_' || c == u'$' ||
           (c.unicode() > 127 && isNamePartBeyondAscii(c));
}

/// The ASCII character that a Chinese input method or a word processor turned into `c`; null if there is none.
QChar asciiTwin(QChar c)
{
    constexpr char16_t fullWidthOffset = 0xFEE0;
    if (c.unicode() > 0xFF00 && c.unicode() <= 0xFF5E)
        return QChar(c.unicode() - fullWidthOffset);
    constexpr QStringView wide = u"“”‘’。、【】《》—–−";
    constexpr QStringView narrow = u"\"\"''.,[]<>---";
    const qsizetype index = wide.indexOf(c);
    return index < 0 ? QChar() : narrow[index];
}

Message strayCharacter(QChar c)
{
    const QString code = u"U+%1"_s.arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0')).toUpper();
    if (const QChar twin = asciiTwin(c); !twin.isNull()) {
        return Message("Java", "%1 is a full-width or typographic character, which Java does not accept. Switch the "
                               "input method to English and type %2 instead.")
            .arg(QString(c))
            .arg(QString(twin));
    }
    if (c == u'\u3000')
        return Message("Java",
                       "This is a full-width space, which Java does not accept. Type an ordinary space instead.");
    if (c.isSpace() || !c.isPrint()) {
        return Message("Java", "There is an invisible character here (%1), as often in code copied from a web page. "
                               "Delete it, or type an ordinary space instead.")
            .arg(code);
    }
    return Message("Java", "Java does not accept the character %1 (%2) here.").arg(QString(c)).arg(code);
}

class Lexer {
public:
    Lexer(const QString &text, const QString &path) : m_text(text), m_path(path) {}

    /// After an error, another call goes on behind it.
    void addTo(std::vector<Token> &tokens)
    {
        for (skipSpace(); m_at < m_text.size(); skipSpace()) {
            const qsizetype start = m_at;
            const Position at = position();
            Token::Kind kind = take(at);
            const QStringView text = m_text.sliced(start, m_at - start);
            if (kind == Token::Kind::Name && isKeyword(text))
                kind = Token::Kind::Keyword;
            tokens.push_back({kind, text, at});
        }
        tokens.push_back({Token::Kind::End, {}, position()});
    }

private:
    [[nodiscard]] QChar peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar();
    }
    [[nodiscard]] bool startsWith(QStringView text) const { return m_text.sliced(m_at).startsWith(text); }
    [[nodiscard]] bool isAtLineEnd() const { return m_at >= m_text.size() || peek() == u'\n' || peek() == u'\r'; }
    [[nodiscard]] Position position() const { return {&m_path, m_line, static_cast<int>(m_at - m_lineStart + 1)}; }

    void advance()
    {
        const bool endsLine = peek() == u'\n' || (peek() == u'\r' && peek(1) != u'\n');
        ++m_at;
        if (endsLine) {
            ++m_line;
            m_lineStart = m_at;
        }
    }

    void skipSpace()
    {
        while (m_at < m_text.size()) {
            const QChar c = peek();
            if (c == u' ') {
                ++m_at;
            } else if ((c >= u'\t' && c <= u'\r') || (m_at == 0 && c == QChar::ByteOrderMark)) {
                advance();
            } else if (c == u'/' && peek(1) == u'/') {
                while (!isAtLineEnd())
                    ++m_at;
            } else if (c == u'/' && peek(1) == u'*') {
                const qsizetype end = m_text.indexOf(u"*/", m_at + 2);
                const Position at = position();
                while (m_at < (end < 0 ? m_text.size() : end + 2))
                    advance();
                if (end < 0)
                    fail(at, Message("Java", "This comment is not closed."));
            } else {
                return;
            }
        }
    }

    Token::Kind take(Position at)
    {
        const QChar c = peek();
        const auto isDigit = [](QChar digit) { return digit >= u'0' && digit <= u'9'; };
        if (isDigit(c) || (c == u'.' && isDigit(peek(1))))
            return takeNumber();
        if (c == u'"' || c == u'\'')
            return takeQuoted(at);
        if (isNamePart(c)) {
            m_at = std::find_if_not(m_text.begin() + m_at, m_text.end(), [](QChar next) { return isNamePart(next); }) -
                   m_text.begin();
            return Token::Kind::Name;
        }
        // The commonest symbols are never the start of a longer one.
        if (c == u'(' || c == u')' || c == u';' || c == u',' || c == u'{' || c == u'}' ||
            (c == u'.' && peek(1) != u'.')) {
            ++m_at;
            return Token::Kind::Symbol;
        }
        if (!QStringView(u"(){}[];,.@=><!~?:&|+-*/^%").contains(c))
            fail(at, strayCharacter(m_text[m_at++]));
        static constexpr std::array<QStringView, 20> longSymbols = {u"<<=", u"...", u"->", u"::", u"==", u"<=", u"!=",
                                                                    u"&&",  u"||",  u"++", u"--", u"<<", u"+=", u"-=",
                                                                    u"*=",  u"/=",  u"&=", u"|=", u"^=", u"%="};
        const auto *found = std::ranges::find_if(
            longSymbols, [&](QStringView symbol) { return symbol.front() == c && startsWith(symbol); });
        m_at += found == longSymbols.end() ? 1 : found->size();
        return Token::Kind::Symbol;
    }

    /// Takes whatever could belong to a number. The compiler finds out whether it is one.
    Token::Kind takeNumber()
    {
        const QChar exponent = peek(1).toLower() == u'x' ? u'p' : u'e';
        while (isNamePart(peek()) || peek() == u'.') {
            const bool hasSign = peek().toLower() == exponent && (peek(1) == u'+' || peek(1) == u'-');
            m_at += hasSign ? 2 : 1;
        }
        return Token::Kind::Number;
    }

    Token::Kind takeQuoted(Position at)
    {
        const QStringView quote = m_text.sliced(m_at, startsWith(uR"(""")") ? 3 : 1);
        m_at += quote.size();
        QChar lookalike;
        while (!startsWith(quote)) {
            if (peek() == u'\\')
                advance();
            if (m_at >= m_text.size() || (quote.size() == 1 && isAtLineEnd()))
                fail(at, lookalike.isNull() ? Message("Java", "This quotation mark is not closed.")
                                            : strayCharacter(lookalike));
            if (peek().unicode() > 127 && asciiTwin(peek()) == quote.front())
                lookalike = peek();
            advance();
        }
        m_at += quote.size();
        return quote == u"'" ? Token::Kind::Character : Token::Kind::String;
    }

    QStringView m_text;
    const QString &m_path;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
};

/// A text block loses its first line end, the indentation that all its lines share, and the spaces at their ends.
QString withoutIndentation(QString block)
{
    QStringList lines = block.replace(u"\r\n"_s, u"\n"_s).split(u'\n').mid(1);
    qsizetype shared = block.size();
    for (const QString &line : lines) {
        const qsizetype indent = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
        if (indent < line.size() || &line == &lines.back())
            shared = std::min(shared, indent);
    }
    for (QString &line : lines) {
        line.remove(0, shared);
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    return lines.join(u'\n');
}

/// Adds what the escape at the start of `rest`, just after its backslash, stands for. Returns its length, or 0.
qsizetype appendEscape(QString &text, QStringView rest)
{
    if (rest.isEmpty())
        return 0;
    if (const qsizetype simple = QStringView(u"btnfrs\"'\\").indexOf(rest.front()); simple >= 0) {
        text += QStringView(u"\b\t\n\f\r \"'\\")[simple];
        return 1;
    }
    if (rest.front() == u'\n')
        return 1;
    qsizetype length = 0;
    if (rest.front() == u'u') {
        while (rest.mid(length).startsWith(u'u'))
            ++length;
        bool isNumber = false;
        text += QChar(rest.mid(length, 4).toUShort(&isNumber, 16));
        return isNumber && rest.size() >= length + 4 ? length + 4 : 0;
    }
    const qsizetype longest = std::min<qsizetype>(rest.size(), rest.front() <= u'3' ? 3 : 2);
    while (length < longest && rest[length] >= u'0' && rest[length] <= u'7')
        ++length;
    text += QChar(rest.first(length).toUShort(nullptr, 8));
    return length;
}

} // namespace

std::vector<Token> tokenise(const QString &text, const QString &path)
{
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 6);
    Lexer(text, path).addTo(tokens);
    return tokens;
}

std::vector<Token> tokeniseLeniently(const QString &text)
{
    static const QString noPath;
    std::vector<Token> tokens;
    Lexer lexer(text, noPath);
    while (tokens.empty() || tokens.back().kind != Token::Kind::End) {
        try {
            lexer.addTo(tokens);
        } catch (const Error &) {
            continue;
        }
    }
    return tokens;
}

QString literalText(const Token &token)
{
    const bool isBlock = token.text.startsWith(uR"(""")");
    const QString written = isBlock ? withoutIndentation(token.text.sliced(3).chopped(3).toString())
                                    : token.text.sliced(1).chopped(1).toString();
    QString text = u""_s;
    for (qsizetype i = 0; i < written.size(); ++i) {
        if (written[i] != u'\\') {
            text += written[i];
        } else if (const qsizetype length = appendEscape(text, QStringView(written).sliced(i + 1))) {
            i += length;
        } else {
            fail(token.at, Message("Java", "“%1” is no escape in Java. For a backslash, write two of them.")
                               .arg(written.mid(i, 2)));
        }
    }
    if (token.kind == Token::Kind::Character && text.size() != 1)
        fail(token.at, Message("Java", "Single quotes hold exactly one character. Put a text in double quotes."));
    return text;
}

} // namespace shufflescope::java
