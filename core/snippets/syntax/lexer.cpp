#include "core/snippets/syntax/lexer.h"

#include "core/base/literals.h"
#include "core/job/names.h"

#include <array>

namespace shufflescope::snippets {
namespace {

bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

bool startsName(QChar c)
{
    return c.isLetter() || c == u'_' || c == u'$';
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
    Lexer(const QString &source, CodePlace place) { translateEscapes(source, place); }

    std::vector<Token> tokens()
    {
        std::vector<Token> found;
        if (peek() == QChar::ByteOrderMark)
            ++m_next;
        while (true) {
            skipBlanks();
            const Origin start = m_origins[m_next];
            Token token = atEnd() ? Token() : next();
            token.at = start.at;
            token.begin = start.offset;
            token.end = m_origins[m_next].offset;
            found.push_back(token);
            if (token.kind == Token::Kind::End)
                return found;
        }
    }

private:
    struct Origin {
        Position at;
        int offset = 0;
    };

    /// Java reads a backslash, a u and four digits as one character before it does anything else, even in a comment.
    void translateEscapes(const QString &source, CodePlace place)
    {
        Position at{place, 1, 1};
        bool isEscaped = false;
        for (int i = 0; i < source.size();) {
            m_origins.push_back({at, i});
            QChar c = source[i];
            int end = i + 1;
            if (c == u'\\' && !isEscaped && QStringView(source).mid(end).startsWith(u'u')) {
                while (end < source.size() && source[end] == u'u')
                    ++end;
                const QString digits = source.mid(end, 4);
                bool isValid = false;
                c = QChar(digits.toUShort(&isValid, 16));
                if (!isValid || QByteArray::fromHex(digits.toLatin1()).toHex() != digits.toLower().toLatin1() ||
                    digits.size() < 4)
                    reject(at, Message("Java", "Java expects four hexadecimal digits after \\u, even in a comment."));
                end += 4;
            }
            isEscaped = c == u'\\' && !isEscaped && end == i + 1;
            m_text += c;
            at.column += end - i;
            if (source[i] == u'\n' || (source[i] == u'\r' && !QStringView(source).mid(end).startsWith(u'\n')))
                at = {place, at.line + 1, 1};
            i = end;
        }
        m_origins.push_back({at, static_cast<int>(source.size())});
    }

    [[nodiscard]] bool atEnd() const { return m_next >= m_text.size(); }
    [[nodiscard]] bool atLineEnd() const { return atEnd() || peek() == u'\n' || peek() == u'\r'; }
    [[nodiscard]] QChar peek(int ahead = 0) const
    {
        return m_next + ahead < m_text.size() ? m_text[m_next + ahead] : QChar();
    }
    [[nodiscard]] bool sees(QStringView text) const { return QStringView(m_text).mid(m_next).startsWith(text); }
    [[nodiscard]] Position here() const { return m_origins[m_next].at; }

    void skipBlanks()
    {
        while (!atEnd()) {
            if (QStringView(u" \t\f\r\n").contains(peek())) {
                ++m_next;
            } else if (sees(u"//")) {
                while (!atLineEnd())
                    ++m_next;
            } else if (sees(u"/*")) {
                const qsizetype close = m_text.indexOf(u"*/", m_next + 2);
                if (close < 0)
                    reject(here(), Message("Java", "This comment is never closed with */."));
                m_next = close + 2;
            } else {
                return;
            }
        }
    }

    Token next()
    {
        if (startsName(peek())) {
            const qsizetype start = m_next;
            while (startsName(peek()) || peek().isDigit() || peek().isMark())
                ++m_next;
            const QString word = m_text.mid(start, m_next - start);
            return {isJavaKeyword(word) ? Token::Kind::Keyword : Token::Kind::Name, word};
        }
        if (isAsciiDigit(peek()) || (peek() == u'.' && isAsciiDigit(peek(1))))
            return number();
        if (sees(u"\"\"\""))
            return textBlock();
        if (peek() == u'"' || peek() == u'\'')
            return quoted();
        constexpr std::array<QStringView, 21> longSymbols = {u"<<=", u"...", u"<<", u"<=", u"==", u"!=", u"&&",
                                                             u"||",  u"++",  u"--", u"+=", u"-=", u"*=", u"/=",
                                                             u"%=",  u"&=",  u"|=", u"^=", u"->", u"::", u">="};
        for (const QStringView symbol : longSymbols) {
            if (sees(symbol)) {
                m_next += symbol.size();
                return {Token::Kind::Symbol, symbol.toString()};
            }
        }
        if (!QStringView(u"(){}[];,.@=<>!~?:+-*/&|^%").contains(peek()))
            reject(here(), strayCharacter(peek()));
        return {Token::Kind::Symbol, m_text[m_next++]};
    }

    /// Takes all that could belong to a number. Its form is checked when it is given a value.
    Token number()
    {
        const qsizetype start = m_next;
        const QChar exponent = sees(u"0x") || sees(u"0X") ? u'p' : u'e';
        while ((peek().unicode() < 0x80 && peek().isLetterOrNumber()) || peek() == u'_' || peek() == u'.')
            m_next += peek().toLower() == exponent && (peek(1) == u'+' || peek(1) == u'-') ? 2 : 1;
        return {Token::Kind::Number, m_text.mid(start, m_next - start)};
    }

    Token textBlock()
    {
        const Position start = here();
        for (m_next += 3; !sees(u"\"\"\""); m_next += peek() == u'\\' ? 2 : 1) {
            if (atEnd())
                reject(start, Message("Java", "The quotation mark here is never closed on its line."));
        }
        m_next += 3;
        return {Token::Kind::TextBlock, u"\"\"\""_s};
    }

    Token quoted()
    {
        const Position start = here();
        const QChar quote = m_text[m_next++];
        QString value;
        while (peek() != quote) {
            if (atLineEnd()) {
                const auto twin =
                    std::find_if(value.begin(), value.end(), [&](QChar c) { return asciiTwin(c) == quote; });
                reject(start, twin != value.end()
                                  ? strayCharacter(*twin)
                                  : Message("Java", "The quotation mark here is never closed on its line."));
            }
            value += peek() == u'\\' ? escape() : m_text[m_next++];
        }
        ++m_next;
        if (quote == u'\'' && value.size() != 1)
            reject(start, Message("Java", "Single quotes hold exactly one character. A String takes double quotes."));
        return {quote == u'"' ? Token::Kind::String : Token::Kind::Character, value};
    }

    QChar escape()
    {
        const Position start = here();
        ++m_next;
        if (const qsizetype known = QStringView(u"btnfrs\"'\\").indexOf(peek()); known >= 0) {
            ++m_next;
            return QStringView(u"\b\t\n\f\r \"'\\")[known];
        }
        const auto isOctal = [this] { return peek() >= u'0' && peek() <= u'7'; };
        if (!isOctal()) {
            reject(start,
                   Message("Java", "\\%1 is not an escape that Java knows. For a backslash itself, as in a regular "
                                   "expression, write two: \\\\%1")
                       .arg(atLineEnd() ? QString() : QString(peek())));
        }
        int value = 0;
        for (int digits = peek() <= u'3' ? 3 : 2; digits > 0 && isOctal(); --digits)
            value = value * 8 + m_text[m_next++].digitValue();
        return QChar(value);
    }

    QString m_text;
    /// One for each character of m_text, and one for its end.
    std::vector<Origin> m_origins;
    qsizetype m_next = 0;
};

} // namespace

std::vector<Token> tokenise(const QString &source, CodePlace place)
{
    return Lexer(source, place).tokens();
}

} // namespace shufflescope::snippets
