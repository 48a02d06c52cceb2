#include "core/snippets/library/regex.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Ranges = Regex::Ranges;
using Step = Regex::Step;
using Code = std::vector<Step>;

constexpr char32_t lastCodePoint = 0x10FFFF;
constexpr int unbounded = -1;
constexpr int mostSteps = Regex::mostSteps;

/// From the first and the last character of each range in turn.
Ranges rangesOf(QStringView bounds)
{
    Ranges ranges;
    for (qsizetype i = 0; i < bounds.size(); i += 2)
        ranges.emplace_back(bounds[i].unicode(), bounds[i + 1].unicode());
    return ranges;
}

Ranges complement(Ranges ranges)
{
    std::sort(ranges.begin(), ranges.end());
    Ranges others;
    char32_t next = 0;
    for (const auto &[first, last] : ranges) {
        if (first > next)
            others.emplace_back(next, first - 1);
        next = std::max<char32_t>(next, last + 1);
    }
    if (next <= lastCodePoint)
        others.emplace_back(next, lastCodePoint);
    return others;
}

/// The classes that Java names, by an escape's letter or within \p{}.
QStringView namedBounds(const QString &name)
{
    constexpr std::array<std::pair<QStringView, QStringView>, 10> classes = {{{u"d", u"09"},
                                                                              {u"s", u"  \t\r"},
                                                                              {u"w", u"azAZ__09"},
                                                                              {u"Digit", u"09"},
                                                                              {u"Space", u"  \t\r"},
                                                                              {u"Alpha", u"azAZ"},
                                                                              {u"Alnum", u"azAZ09"},
                                                                              {u"Lower", u"az"},
                                                                              {u"Upper", u"AZ"},
                                                                              {u"Punct", u"!/:@[`{~"}}};
    const auto found = std::find_if(classes.begin(), classes.end(), [&](const auto &c) { return c.first == name; });
    return found == classes.end() ? QStringView() : found->second;
}

class RegexParser {
public:
    explicit RegexParser(QStringView pattern) : m_pattern(pattern) {}

    std::vector<Ranges> sets;
    int groupCount = 0;
    /// Slots below 0 hold where a turn of a loop began.
    int loopCount = 0;
    qsizetype copied = 0;

    Code parse()
    {
        if (m_pattern.size() > mostSteps)
            refuseSize();
        Code code = alternatives(0);
        if (!atEnd())
            fail(u"Unmatched closing ')'"_s, m_next - 1);
        return code;
    }

private:
    [[nodiscard]] bool atEnd() const { return m_next >= m_pattern.size(); }
    [[nodiscard]] bool sees(QStringView text) const { return m_pattern.mid(m_next).startsWith(text); }

    bool accept(QStringView text)
    {
        const bool found = sees(text);
        m_next += found ? text.size() : 0;
        return found;
    }

    char32_t take()
    {
        const QChar unit = m_pattern[m_next++];
        return unit.isHighSurrogate() && !atEnd() && m_pattern[m_next].isLowSurrogate()
                   ? QChar::surrogateToUcs4(unit, m_pattern[m_next++])
                   : unit.unicode();
    }

    [[noreturn]] void fail(const QString &why, qsizetype index) const
    {
        QString text = why + (index >= 0 ? u" near index %1"_s.arg(index) : QString()) + u'\n' + m_pattern.toString();
        if (index >= 0 && index < m_pattern.size())
            text += u'\n' + QString(index, u' ') + u'^';
        throw BadPattern{u"PatternSyntaxException"_s, text};
    }

    [[noreturn]] void refuse(qsizetype begin, qsizetype length) const
    {
        throw BadPattern{
            {}, {}, Message("Java", "%1 in a regular expression").arg(m_pattern.mid(begin, length).toString())};
    }

    [[noreturn]] static void refuseSize()
    {
        throw BadPattern{{}, {}, Message("Java", "a regular expression this large")};
    }

    /// Counts all that is ever copied, which bounds the time that parsing takes as well as the size of the result.
    void append(Code &code, const Code &more)
    {
        copied += std::ssize(more) + 1;
        if (copied > mostSteps)
            refuseSize();
        code.insert(code.end(), more.begin(), more.end());
    }

    Code alternatives(int depth)
    {
        if (depth > maxDepth)
            refuseSize();
        Code code;
        std::vector<int> exits;
        while (true) {
            Code branch;
            while (!atEnd() && !sees(u"|") && !sees(u")"))
                append(branch, repeated(atom(depth)));
            const bool isLast = !accept(u"|");
            if (!isLast)
                code.push_back({Step::Kind::Either, 1, static_cast<int>(branch.size()) + 2});
            append(code, branch);
            if (isLast)
                break;
            exits.push_back(static_cast<int>(code.size()));
            code.push_back({Step::Kind::Jump});
        }
        for (const int exit : exits)
            code[exit].second = static_cast<int>(code.size()) - exit;
        return code;
    }

    int count()
    {
        int number = unbounded;
        for (; !atEnd() && m_pattern[m_next] >= u'0' && m_pattern[m_next] <= u'9'; ++m_next)
            number = std::min(std::max(number, 0) * 10 + m_pattern[m_next].digitValue(), 10 * mostSteps);
        return number;
    }

    Code repeated(Code body)
    {
        int least = sees(u"+") ? 1 : 0;
        int most = sees(u"?") ? 1 : unbounded;
        if (accept(u"{")) {
            least = count();
            if (least == unbounded)
                fail(u"Illegal repetition"_s, m_next);
            most = accept(u",") ? count() : least;
            if (!accept(u"}"))
                fail(u"Unclosed counted closure"_s, m_next);
            if (most != unbounded && most < least)
                fail(u"Illegal repetition range"_s, m_next - 1);
        } else if (!accept(u"*") && !accept(u"+") && !accept(u"?")) {
            return body;
        }
        if (sees(u"+") || sees(u"{"))
            refuse(m_next - 1, 2);
        const bool isLazy = accept(u"?");
        const auto either = [&](int skip) { return Step{Step::Kind::Either, isLazy ? skip : 1, isLazy ? 1 : skip}; };
        const auto size = static_cast<int>(body.size());
        Code code;
        for (int i = 0; i < least; ++i)
            append(code, body);
        for (int left = most - least; left > 0; --left) {
            code.push_back(either(left * (size + 1)));
            append(code, body);
        }
        if (most == unbounded && size == 1 && body.front().kind == Step::Kind::OneOf) {
            append(code, {either(3), body.front(), {Step::Kind::Jump, 0, -2}});
        } else if (most == unbounded) {
            const int slot = -++loopCount;
            append(code, {either(size + 4), {Step::Kind::Save, slot}});
            append(code, body);
            append(code, {{Step::Kind::LeaveIfStuck, slot, 2}, {Step::Kind::Jump, 0, -size - 3}});
        }
        return code;
    }

    Code oneOf(Ranges ranges)
    {
        sets.push_back(std::move(ranges));
        return {{Step::Kind::OneOf, static_cast<int>(sets.size()) - 1}};
    }

    Code atom(int depth)
    {
        if (accept(u"("))
            return group(depth);
        if (accept(u"["))
            return oneOf(bracketed());
        if (accept(u"."))
            return oneOf(complement(rangesOf(u"\n\n\r\r\x85\x85\u2028\u2029")));
        if (accept(u"^") || accept(u"$") || accept(u"\\b") || accept(u"\\B"))
            return {{Step::Kind::Anchor, m_pattern[m_next - 1].unicode()}};
        if (sees(u"*") || sees(u"+") || sees(u"?"))
            fail(u"Dangling meta character '%1'"_s.arg(m_pattern[m_next]), m_next);
        return sees(u"{") ? Code() : oneOf(characters());
    }

    Code group(int depth)
    {
        const bool captures = !accept(u"?:");
        if (captures && sees(u"?"))
            refuse(m_next - 1, 3);
        const int slot = captures ? 2 * ++groupCount : 0;
        Code code = alternatives(depth + 1);
        if (!accept(u")"))
            fail(u"Unclosed group"_s, m_next);
        if (captures) {
            code.insert(code.begin(), {Step::Kind::Save, slot});
            code.push_back({Step::Kind::Save, slot + 1});
        }
        return code;
    }

    Ranges bracketed()
    {
        const bool isNegated = accept(u"^");
        Ranges ranges;
        while (ranges.empty() || !accept(u"]")) {
            if (atEnd())
                fail(u"Unclosed character class"_s, m_next - 1);
            if (sees(u"[") || sees(u"&&"))
                refuse(m_next, 2);
            Ranges item = characters();
            if (isSingle(item) && !sees(u"-]") && !sees(u"-[") && accept(u"-")) {
                const Ranges last = atEnd() ? Ranges() : characters();
                if (!isSingle(last) || last[0].first < item[0].first)
                    fail(u"Illegal character range"_s, m_next - 1);
                item[0].second = last[0].first;
            }
            ranges.insert(ranges.end(), item.begin(), item.end());
        }
        return isNegated ? complement(ranges) : ranges;
    }

    static bool isSingle(const Ranges &ranges) { return ranges.size() == 1 && ranges[0].first == ranges[0].second; }

    /// One character, escaped or not, or a named class.
    Ranges characters()
    {
        const qsizetype begin = m_next;
        const bool isEscaped = accept(u"\\");
        if (atEnd())
            fail(u"Unexpected internal error"_s, m_next);
        const char32_t c = take();
        if (!isEscaped || c >= 0x80 || !QChar::isLetterOrNumber(c))
            return {{c, c}};
        const QChar letter(static_cast<char16_t>(c));
        if (const qsizetype control = QStringView(u"tnrfae").indexOf(letter); control >= 0) {
            const char32_t meant = U"\t\n\r\f\a\x1B"[control];
            return {{meant, meant}};
        }
        if (letter == u'u' || letter == u'x') {
            const qsizetype length = letter == u'u' ? 4 : 2;
            const QByteArray digits = m_pattern.mid(m_next, length).toLatin1().toLower();
            const char32_t meant = digits.toUInt(nullptr, 16);
            if (digits.size() < length || QByteArray::fromHex(digits).toHex() != digits || QChar::isSurrogate(meant))
                refuse(begin, length + 2);
            m_next += length;
            return {{meant, meant}};
        }
        QString name = letter.toLower();
        if (const qsizetype close = m_pattern.indexOf(u'}', m_next); name == u"p" && close > 0 && accept(u"{")) {
            name = m_pattern.mid(m_next, close - m_next).toString();
            m_next = close + 1;
        }
        const Ranges named = rangesOf(namedBounds(name));
        if (named.empty())
            refuse(begin, m_next - begin);
        return letter.isUpper() ? complement(named) : named;
    }

    QStringView m_pattern;
    qsizetype m_next = 0;
};

} // namespace

Regex::Regex(QStringView pattern)
{
    RegexParser parser(pattern);
    m_code = parser.parse();
    m_sets = std::move(parser.sets);
    m_groupCount = parser.groupCount;
    m_cost = pattern.size() + parser.copied;
    m_slotCount = 2 * (m_groupCount + 1) + parser.loopCount;
    for (Step &step : m_code) {
        if ((step.kind == Step::Kind::Save || step.kind == Step::Kind::LeaveIfStuck) && step.first < 0)
            step.first += m_slotCount;
    }
}

} // namespace shufflescope::snippets
