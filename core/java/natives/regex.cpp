// Runs a regular expression that java.util.regex.Fragment has turned into steps.
//
// The matcher follows the steps, and at each fork notes the way that it did not take. When a step fails, it goes back
// to the latest note. The notes are in a list of their own, so no text is too long for the C++ stack.
// QRegularExpression would not do: it reads some patterns differently, refuses half a surrogate pair, and cannot count
// its work against the limit on steps.

#include "core/java/natives/arguments.h"
#include "core/java/natives/unicode.h"

#include <QScopedValueRollback>
#include <QVarLengthArray>

#include <algorithm>
#include <array>

namespace shufflescope::java {
namespace {

// These four are numbered alike in Fragment.java and CharacterSet.java, which say what follows each in the code.
enum class Step { End, OneOf, Run, Fork, Jump, Mark, Capture, StartLoop, Loop, Turn, Anchor, Again, Look };
enum class Look { Atomic, Ahead, NotAhead, Behind, NotBehind };
enum class Set { Range, Types, Script, UpperCase, LowerCase, Not, Any, All, AnyAsciiCase, AnyCase };
enum Flag { UnixLines = 1, IgnoresCase = 2, Multiline = 8, UnicodeCase = 64 };

using Code = const std::int32_t *;

char32_t otherAsciiCase(char32_t c)
{
    return (c | 0x20) >= U'a' && (c | 0x20) <= U'z' ? c ^ 0x20 : c;
}

/// A set is its kind, its size in ints, and then its operands or the sets within it.
bool contains(Code set, char32_t c)
{
    static constexpr std::array scripts = {QChar::Script_Han,      QChar::Script_Latin,    QChar::Script_Greek,
                                           QChar::Script_Cyrillic, QChar::Script_Hiragana, QChar::Script_Katakana,
                                           QChar::Script_Hangul,   QChar::Script_Arabic,   QChar::Script_Thai};
    const Code inner = set + 2;
    switch (const auto kind = static_cast<Set>(set[0])) {
    case Set::Range:
        return static_cast<int>(c) >= inner[0] && static_cast<int>(c) <= inner[1];
    case Set::Types:
        return (inner[0] >> typeOf(c) & 1) != 0;
    case Set::Script:
        return QChar::script(c) == scripts[inner[0]];
    case Set::UpperCase:
        return isUpperCase(c);
    case Set::LowerCase:
        return isLowerCase(c);
    case Set::Not:
        return !contains(inner, c);
    case Set::Any:
    case Set::All:
        for (Code part = inner; part < set + set[1]; part += part[1]) {
            if (contains(part, c) == (kind == Set::Any))
                return kind == Set::Any;
        }
        return kind == Set::All;
    case Set::AnyAsciiCase:
        return contains(inner, c) || contains(inner, otherAsciiCase(c));
    case Set::AnyCase:
        return contains(inner, c) || contains(inner, upperCaseOf(c)) || contains(inner, foldedCaseOf(c));
    }
    return false;
}

/// A part of the text. Positions count from the start of the whole text, so `text` has lost only its end.
struct Bounds {
    QStringView text;
    qsizetype start = 0;
};

class Matcher {
public:
    Matcher(Machine &machine, QStringView text, std::span<std::int32_t> slotValues)
        : m_machine(machine), m_text(text), m_slots(slotValues)
    {
    }

    /// Where a match that starts at `position` ends, or -1. Unless `end` is -1, it must end there.
    qsizetype run(Code step, qsizetype position, qsizetype end);
    void spend(qsizetype work);

    /// For \G.
    qsizetype lastMatchEnd = 0;
    /// What \b and looking ahead or behind can see, and what ^ and $ take for the whole text.
    Bounds visible;
    Bounds anchored;

private:
    /// A way not yet tried, from each position down to `least`; or, with no step, the old content of slot `least`.
    struct Note {
        Code step;
        std::int32_t position;
        std::int32_t least;
    };

    Code follow(Code step, qsizetype &position);
    Code goBack(qsizetype firstNote, qsizetype &position);
    bool take(Code set, qsizetype &position);
    Code takeRun(Code step, qsizetype &position);
    bool takeAgain(Code step, qsizetype &position);
    Code loop(Code step, qsizetype position);
    bool look(Code step, qsizetype &position);
    bool isAtAnchor(int letter, int flags, qsizetype position);
    bool isWordAt(qsizetype position);
    void note(Code step, qsizetype position, qsizetype least);
    void store(int slot, qsizetype value);

    Machine &m_machine;
    /// As far as characters can be taken.
    QStringView m_text;
    std::span<std::int32_t> m_slots;
    QVarLengthArray<Note, 64> m_notes;
    qsizetype m_work = 0;
};

void Matcher::spend(qsizetype work)
{
    if ((m_work += work) > 256)
        m_machine.charge(std::exchange(m_work, 0));
}

void Matcher::note(Code step, qsizetype position, qsizetype least)
{
    // Java itself, which keeps its notes on the stack, gives up far sooner.
    constexpr qsizetype mostNotes = 4'000'000;
    if (m_notes.size() == mostNotes)
        m_machine.raise(u"java.lang.StackOverflowError"_s);
    m_notes.append({step, static_cast<std::int32_t>(position), static_cast<std::int32_t>(least)});
}

void Matcher::store(int slot, qsizetype value)
{
    note(nullptr, std::exchange(m_slots[slot], static_cast<std::int32_t>(value)), slot);
}

qsizetype Matcher::run(Code step, qsizetype position, qsizetype end)
{
    const qsizetype firstNote = m_notes.size();
    while (step) {
        spend(1);
        if (static_cast<Step>(*step) == Step::End && (end < 0 || position == end)) {
            m_notes.resize(firstNote);
            return position;
        }
        const Code next = follow(step, position);
        step = next ? next : goBack(firstNote, position);
    }
    return -1;
}

Code Matcher::goBack(qsizetype firstNote, qsizetype &position)
{
    for (; m_notes.size() > firstNote; m_notes.removeLast()) {
        Note &latest = m_notes.last();
        if (const Code step = latest.step) {
            position = latest.position;
            if (qsizetype before = position; before > latest.least) {
                takeCodePointBefore(m_text, before);
                latest.position = std::max(static_cast<std::int32_t>(before), latest.least);
            } else {
                m_notes.removeLast();
            }
            return step;
        }
        m_slots[latest.least] = latest.position;
    }
    return nullptr;
}

/// The step to go on with, or null if this one fails.
Code Matcher::follow(Code step, qsizetype &position)
{
    switch (static_cast<Step>(*step)) {
    case Step::End:
        break;
    case Step::OneOf:
        return take(step + 1, position) ? step + 1 + step[2] : nullptr;
    case Step::Run:
        return takeRun(step, position);
    case Step::Fork:
        note(step + step[2], position, position);
        return step + step[1];
    case Step::Jump:
        return step + step[1];
    case Step::Mark:
        store(step[1], position);
        return step + 2;
    case Step::Capture:
        store(step[2], m_slots[step[1]]);
        store(step[2] + 1, position);
        return step + 3;
    case Step::StartLoop:
        store(step[1], 0);
        store(step[1] + 1, -1);
        return step + 2;
    case Step::Loop:
        return loop(step, position);
    case Step::Turn:
        store(step[1], m_slots[step[1]] + 1);
        store(step[1] + 1, position);
        return step + 2;
    case Step::Anchor:
        return isAtAnchor(step[1], step[2], position) ? step + 3 : nullptr;
    case Step::Again:
        return takeAgain(step, position) ? step + 3 : nullptr;
    case Step::Look:
        return look(step, position) ? step + step[4] : nullptr;
    }
    return nullptr;
}

bool Matcher::take(Code set, qsizetype &position)
{
    spend(set[1] / 16);
    qsizetype next = position;
    if (position == m_text.size() || !contains(set, takeCodePoint(m_text, next)))
        return false;
    position = next;
    return true;
}

/// A greedy repetition of one character needs one note, however long it is.
Code Matcher::takeRun(Code step, qsizetype &position)
{
    const Code set = step + 3;
    qsizetype least = position;
    int count = 0;
    while (count < step[2] && take(set, position)) {
        if (++count == step[1])
            least = position;
    }
    spend(count / 2);
    if (count < step[1])
        return nullptr;
    if (qsizetype before = position; before > least) {
        takeCodePointBefore(m_text, before);
        note(set + set[1], std::max(before, least), least);
    }
    return set + set[1];
}

bool Matcher::takeAgain(Code step, qsizetype &position)
{
    const int start = m_slots[step[1]];
    const int length = m_slots[step[1] + 1] - start;
    if (start < 0 || length < 0 || length > m_text.size() - position)
        return false;
    spend(length / 4);
    const int flags = step[2];
    const auto areAlike = [flags](QChar a, QChar b) {
        if (a == b || (flags & IgnoresCase) == 0)
            return a == b;
        return (flags & UnicodeCase) != 0 ? foldedCaseOf(a.unicode()) == foldedCaseOf(b.unicode())
                                          : otherAsciiCase(a.unicode()) == b.unicode();
    };
    position += length;
    return std::ranges::equal(m_text.sliced(start, length), m_text.sliced(position - length, length), areAlike);
}

/// A turn that took no text is the last one.
Code Matcher::loop(Code step, qsizetype position)
{
    const Code turn = step + 6;
    const Code exit = step + step[5];
    const int turns = m_slots[step[1]];
    if (m_slots[step[1] + 1] == position || turns >= step[3])
        return exit;
    if (turns < step[2])
        return turn;
    const bool isLazy = step[4] != 0;
    note(isLazy ? turn : exit, position, position);
    return isLazy ? exit : turn;
}

bool Matcher::look(Code step, qsizetype &position)
{
    const auto kind = static_cast<Look>(step[1]);
    const Code body = step + 5;
    if (kind == Look::Atomic)
        return (position = run(body, position, -1)) >= 0;
    if (kind == Look::Ahead || kind == Look::NotAhead) {
        const QScopedValueRollback further(m_text, visible.text);
        return (run(body, position, -1) >= 0) == (kind == Look::Ahead);
    }
    for (qsizetype length = step[2]; length <= std::min<qsizetype>(step[3], position - visible.start); ++length) {
        if (run(body, position - length, position) >= 0)
            return kind == Look::Behind;
    }
    return kind == Look::NotBehind;
}

/// An accent belongs to a word if the letter under it does.
bool Matcher::isWordAt(qsizetype position)
{
    const QStringView text = visible.text;
    if (position < visible.start || position >= text.size())
        return false;
    if (position > 0 && text[position].isLowSurrogate() && text[position - 1].isHighSurrogate())
        --position;
    qsizetype end = position;
    char32_t c = takeCodePoint(text, end);
    if (c == U'_')
        return true;
    for (; position > 0 && QChar::category(c) == QChar::Mark_NonSpacing; spend(1))
        c = takeCodePointBefore(text, position);
    return QChar::isLetter(c) || QChar::isDigit(c);
}

bool Matcher::isAtAnchor(int letter, int flags, qsizetype position)
{
    const QStringView rest = anchored.text.mid(position);
    const bool isUnix = (flags & UnixLines) != 0;
    const auto endsLine = [isUnix](QChar unit) {
        return isUnix ? unit == u'\n' : QStringView(u"\n\r\x85\u2028\u2029").contains(unit);
    };
    const bool splitsLineEnd = !isUnix && position > 0 && m_text[position - 1] == u'\r' && rest.startsWith(u'\n');
    const bool isMultiline = (flags & Multiline) != 0;
    switch (letter) {
    case '^':
        if (isMultiline)
            return !rest.isEmpty() && !splitsLineEnd && (position <= anchored.start || endsLine(m_text[position - 1]));
        return position == anchored.start;
    case '$':
        return rest.isEmpty() || (endsLine(rest.front()) && !splitsLineEnd &&
                                  (isMultiline || rest.size() == 1 || (!isUnix && rest == u"\r\n")));
    case 'z':
        return rest.isEmpty();
    case 'G':
        return position == lastMatchEnd;
    default:
        return (isWordAt(position - 1) != isWordAt(position)) == (letter == 'b');
    }
}

Value search(Machine &machine, const Value *arguments)
{
    enum Mode { Whole, Start, Anywhere, AnyCodePoint };
    const Code code = objectOf(machine, arguments[0])->elements<std::int32_t>().data();
    const Bounds whole = {objectOf(machine, arguments[1])->text()};
    const QStringView region = whole.text.left(arguments[7].integer());
    const Bounds bounds = {region, arguments[6].integer()};
    const std::span<std::int32_t> slotValues = objectOf(machine, arguments[2])->elements<std::int32_t>();
    const int mode = arguments[5].integer();
    std::ranges::fill(slotValues, -1);
    Matcher matcher(machine, region, slotValues);
    matcher.spend(std::ssize(slotValues));
    matcher.lastMatchEnd = arguments[4].integer();
    matcher.visible = arguments[8].whole != 0 ? whole : bounds;
    matcher.anchored = arguments[9].whole != 0 ? bounds : whole;
    for (qsizetype start = arguments[3].integer(); start >= 0 && start <= region.size();) {
        if (const qsizetype end = matcher.run(code, start, mode == Whole ? region.size() : -1); end >= 0) {
            slotValues[0] = static_cast<std::int32_t>(start);
            slotValues[1] = static_cast<std::int32_t>(end);
            return true;
        }
        if (mode < Anywhere)
            break;
        if (mode == AnyCodePoint && start < region.size())
            takeCodePoint(region, start);
        else
            ++start;
    }
    return false;
}

} // namespace

Natives regexNatives()
{
    return {{"java.util.regex.Matcher.search", search}};
}

} // namespace shufflescope::java
