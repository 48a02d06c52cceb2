#include "core/base/literals.h"
#include "core/snippets/library/format.h"
#include "core/snippets/library/library.h"
#include "core/snippets/library/regex.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace shufflescope::snippets {
namespace {

constexpr int farEnd = std::numeric_limits<int>::max();

Object *piece(Runtime &runtime, QStringView text)
{
    return text.isEmpty() ? runtime.literal(text) : runtime.newString(text);
}

/// The receiver itself if `text` is the same, as Java's methods return it.
Value stringOrSame(const Call &call, QStringView text)
{
    call.runtime.spendWork(text.size());
    const bool isSame = call.object(0).type == builtins().string && text == call.text(0);
    return isSame ? call[0] : Value(piece(call.runtime, text));
}

Value substring(const Call &call, int begin, qsizetype end)
{
    const QStringView text = call.text(0);
    if (begin < 0 || begin > end || end > text.size()) {
        const QString word = call.object(0).type == builtins().string ? u"begin"_s : u"start"_s;
        call.runtime.raise(u"StringIndexOutOfBoundsException",
                           u"%1 %2, end %3, length %4"_s.arg(word).arg(begin).arg(end).arg(text.size()));
    }
    return stringOrSame(call, text.sliced(begin, end - begin));
}

/// Where `sought` next lies, going from `from` in steps of 1 or -1. Written out so that its work can be counted.
qsizetype search(Runtime &runtime, QStringView text, QStringView sought, qsizetype from, int step)
{
    const qsizetype last = text.size() - sought.size();
    qsizetype at = step > 0 ? std::clamp<qsizetype>(from, 0, text.size()) : std::min(from, last);
    size_t work = 0;
    for (; at >= 0 && at <= last; at += step) {
        const qsizetype same = std::mismatch(sought.begin(), sought.end(), text.begin() + at).first - sought.begin();
        if ((work += same + 1) > 4096)
            runtime.spendWork(std::exchange(work, 0));
        if (same == sought.size())
            break;
    }
    runtime.spendWork(work);
    return at <= last ? std::max<qsizetype>(at, -1) : -1;
}

/// indexOf and lastIndexOf, of a character or a String, with or without a start.
Value indexOf(const Call &call)
{
    const int step = call.method.name.startsWith(u'l') ? -1 : 1;
    const int from = call.method.parameters.size() > 1 ? call.integer(2) : step > 0 ? 0 : farEnd;
    const QStringView text = call.text(0);
    if (call.method.parameters.front() != builtins().intType)
        return search(call.runtime, text, call.text(1), from, step);
    if (call.integer(1) < 0 || call.integer(1) > static_cast<int>(QChar::LastValidCodePoint))
        return -1;
    return search(call.runtime, text, QChar::fromUcs4(static_cast<char32_t>(call.integer(1))), from, step);
}

Value liesAt(const Call &call, qsizetype offset)
{
    const QStringView text = call.text(0);
    const QStringView part = call.text(1);
    call.runtime.spendWork(part.size());
    return offset >= 0 && offset <= text.size() && text.sliced(offset).startsWith(part);
}

int compareIgnoringCase(const Call &call)
{
    const QStringView a = call.text(0);
    const QStringView b = call.text(1);
    const auto folded = [](QChar c) { return c == u'İ' ? u'i' : c.toUpper().toLower().unicode(); };
    const auto [x, y] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(),
                                      [&](QChar l, QChar r) { return l == r || folded(l) == folded(r); });
    call.runtime.spendWork(4 * (x - a.begin()));
    return x != a.end() && y != b.end() ? folded(*x) - folded(*y) : static_cast<int>(a.size() - b.size());
}

Value toLowerCase(const Call &call)
{
    QString text = call.text(0).toString();
    // A sigma that ends a word has a form of its own, which Qt does not give it.
    const auto isCased = [&](qsizetype i) {
        return i >= 0 && i < text.size() && (text[i].isUpper() || text[i].isLower());
    };
    for (qsizetype at = 0; (at = text.indexOf(u'Σ', at)) >= 0; ++at) {
        if (isCased(at - 1) && !isCased(at + 1))
            text[at] = u'ς';
    }
    call.runtime.spendWork(4 * text.size());
    return stringOrSame(call, text.toLower());
}

Value replace(const Call &call, QStringView sought, QStringView replacement)
{
    const QStringView text = call.text(0);
    std::u16string out;
    qsizetype done = 0;
    for (qsizetype at = 0; at <= text.size() && (at = search(call.runtime, text, sought, at, 1)) >= 0;) {
        call.runtime.spendSteps(1);
        appendUnits(call.runtime, out, text.sliced(done, at - done));
        appendUnits(call.runtime, out, replacement);
        done = at + sought.size();
        at = std::max(done, at + 1);
    }
    appendUnits(call.runtime, out, text.sliced(done));
    const bool isNew = done > 0 && call.method.parameters.front()->isReference();
    return isNew ? piece(call.runtime, out) : stringOrSame(call, out);
}

Regex regexOf(const Call &call)
{
    try {
        Regex regex(call.text(1));
        call.runtime.spendSteps(regex.cost());
        return regex;
    } catch (const BadPattern &bad) {
        call.runtime.spendSteps(call.text(1).size() + Regex::mostSteps);
        bad.raise(call.runtime);
    }
}

/// Where to look for the match after this one.
int after(const Regex::Match &match)
{
    return std::max(match[1], match[0] + 1);
}

void appendReplacement(const Call &call, std::u16string &out, const Regex &regex, const Regex::Match &match)
{
    const QStringView replacement = call.text(2);
    const auto digitAt = [&](qsizetype i) {
        return i < replacement.size() && replacement[i].unicode() < 0x80 ? replacement[i].digitValue() : -1;
    };
    call.runtime.spendWork(4 * replacement.size());
    for (qsizetype i = 0; i < replacement.size(); ++i) {
        if (replacement[i] != u'$') {
            if (replacement[i] == u'\\' && ++i == replacement.size())
                call.runtime.raise(u"IllegalArgumentException", u"character to be escaped is missing"_s);
            appendUnits(call.runtime, out, replacement.sliced(i, 1));
            continue;
        }
        int group = digitAt(++i);
        if (group < 0) {
            call.runtime.raise(u"IllegalArgumentException", i < replacement.size()
                                                                ? u"Illegal group reference"_s
                                                                : u"Illegal group reference: group index is missing"_s);
        }
        while (digitAt(i + 1) >= 0 && group * 10 + digitAt(i + 1) <= regex.groupCount())
            group = group * 10 + digitAt(++i);
        if (group > regex.groupCount())
            call.runtime.raise(u"IndexOutOfBoundsException", u"No group %1"_s.arg(group));
        const int begin = match[2 * static_cast<size_t>(group)];
        if (begin >= 0)
            appendUnits(call.runtime, out, call.text(0).mid(begin, match[2 * static_cast<size_t>(group) + 1] - begin));
    }
}

Value replaceMatches(const Call &call, int most)
{
    const QStringView text = call.text(0);
    const Regex regex = regexOf(call);
    Regex::Match match;
    std::u16string out;
    int done = 0;
    for (int from = 0; most-- > 0 && regex.find(call.runtime, text, from, match); from = after(match)) {
        appendUnits(call.runtime, out, text.sliced(done, match[0] - done));
        appendReplacement(call, out, regex, match);
        done = match[1];
    }
    appendUnits(call.runtime, out, text.sliced(done));
    return stringOrSame(call, out);
}

Value split(const Call &call, int limit)
{
    Runtime &runtime = call.runtime;
    const QStringView text = call.text(0);
    const QStringView pattern = call.text(1);
    Object *pieces = runtime.newArray(builtins().strings, 0);
    qsizetype done = 0;
    const auto hasRoom = [&] { return limit <= 0 || std::ssize(pieces->parts) < limit - 1; };
    const auto cut = [&](qsizetype begin, qsizetype end) {
        runtime.spendBytes(sizeof(Value));
        pieces->parts.emplace_back(piece(runtime, text.sliced(done, begin - done)));
        done = end;
    };
    // Nearly every mapper splits at one plain character.
    if (pattern.size() == 1 && !QStringView(u".$|()[{^?*+\\").contains(pattern[0]) && !pattern[0].isSurrogate()) {
        runtime.spendWork(text.size());
        for (qsizetype at = 0; hasRoom() && (at = text.indexOf(pattern[0], done)) >= 0;)
            cut(at, at + 1);
    } else {
        const Regex regex = regexOf(call);
        Regex::Match match;
        for (int from = 0; hasRoom() && regex.find(runtime, text, from, match); from = after(match)) {
            if (match[1] > 0)
                cut(match[0], match[1]);
        }
    }
    if (done == 0) {
        pieces->parts = {call[0]};
        return pieces;
    }
    cut(text.size(), text.size());
    while (limit == 0 && !pieces->parts.empty() && pieces->parts.back().object()->units.empty())
        pieces->parts.pop_back();
    return pieces;
}

Value charAt(const Call &call)
{
    const QStringView text = call.text(0);
    const int index = call.integer(1);
    if (index < 0 || index >= text.size()) {
        call.runtime.spendWork(text.size());
        // Java words it differently for a String that it stores with one byte for each character.
        const bool isNarrow = std::all_of(text.begin(), text.end(), [](QChar c) { return c.unicode() <= 0xFF; });
        call.runtime.raise(u"StringIndexOutOfBoundsException",
                           call.object(0).type == builtins().string && isNarrow
                               ? u"String index out of range: %1"_s.arg(index)
                               : u"index %1, length %2"_s.arg(index).arg(text.size()));
    }
    return text[index].unicode();
}

Value fromCharacters(const Call &call)
{
    std::u16string text;
    for (const Value unit : call.object(0).parts)
        text += static_cast<char16_t>(unit.whole);
    return call.runtime.newString(text);
}

Value toCharacters(const Call &call)
{
    const std::u16string &text = call.object(0).units;
    Object *array = call.runtime.newArray(call.method.result, std::ssize(text));
    std::copy(text.begin(), text.end(), array->parts.begin());
    return array;
}

Value concat(const Call &call)
{
    Object *joined = call.runtime.newString(call.text(0));
    appendUnits(call.runtime, joined->units, call.text(1));
    return call.text(1).isEmpty() ? call[0] : Value(joined);
}

/// What a builder has in common with a String.
void addSequences(Library &library)
{
    Shelf sequence(library, u"CharSequence");
    sequence.add("int length()", [](const Call &c) -> Value { return c.text(0).size(); });
    sequence.add("boolean isEmpty()", [](const Call &c) -> Value { return c.text(0).isEmpty(); }).release = 15;
    sequence.add("char charAt(int)", charAt);
    for (const QString &name : {u"String"_s, u"StringBuilder"_s, u"StringBuffer"_s}) {
        Shelf shelf(library, name);
        shelf.add("String substring(int)", [](const Call &c) { return substring(c, c.integer(1), c.text(0).size()); });
        shelf.add("String substring(int,int)", [](const Call &c) { return substring(c, c.integer(1), c.integer(2)); });
        for (const char *signature : {"int indexOf(String)", "int indexOf(String,int)", "int lastIndexOf(String)",
                                      "int lastIndexOf(String,int)"})
            shelf.add(signature, indexOf);
    }
}

} // namespace

QStringView trimmed(QStringView text)
{
    while (!text.isEmpty() && text.front() <= u' ')
        text = text.sliced(1);
    while (!text.isEmpty() && text.back() <= u' ')
        text.chop(1);
    return text;
}

void addStrings(Library &library)
{
    addSequences(library);
    Shelf shelf(library, u"String");
    shelf.add("new()", [](const Call &c) -> Value { return c.runtime.newString({}); });
    shelf.add("new(CharSequence)", [](const Call &c) -> Value { return c.runtime.newString(c.text(0)); });
    shelf.add("new(char[])", fromCharacters);
    shelf.add("static String valueOf(char[])", fromCharacters);
    shelf.add(
        "static String valueOf(Object)",
        [](const Call &c) { return c[0].whole == 0 ? c.runtime.literal(u"null") : toString(c.runtime, c.object(0)); },
        CallsToString);
    shelf.add(
        "static String format(String,Object...)",
        [](const Call &c) -> Value { return c.runtime.newString(format(c.runtime, c.text(0), c[1].object())); },
        CallsToString | TakesFormat);
    shelf.add("char[] toCharArray()", toCharacters);
    shelf.add("String concat(String)", concat);

    shelf.add("int compareToIgnoreCase(String)", [](const Call &c) -> Value { return compareIgnoringCase(c); });
    shelf.add("boolean equalsIgnoreCase(String)", [](const Call &c) -> Value {
        const qsizetype size = c.text(0).size();
        return c[1].whole != 0 && c.text(1).size() == size && compareIgnoringCase(c) == 0;
    });
    for (const char *signature :
         {"int indexOf(int)", "int indexOf(int,int)", "int lastIndexOf(int)", "int lastIndexOf(int,int)"})
        shelf.add(signature, indexOf);
    shelf.add("boolean contains(CharSequence)", [](const Call &c) -> Value { return indexOf(c).whole >= 0; });
    shelf.add("boolean startsWith(String)", [](const Call &c) { return liesAt(c, 0); });
    shelf.add("boolean startsWith(String,int)", [](const Call &c) { return liesAt(c, c.integer(2)); });
    shelf.add("boolean endsWith(String)", [](const Call &c) { return liesAt(c, c.text(0).size() - c.text(1).size()); });

    shelf.add("String trim()", [](const Call &c) {
        c.runtime.spendWork(c.text(0).size());
        return stringOrSame(c, trimmed(c.text(0)));
    });
    shelf.add("String toLowerCase()", toLowerCase);
    shelf.add("String toUpperCase()", [](const Call &c) {
        c.runtime.spendWork(4 * c.text(0).size());
        return stringOrSame(c, c.text(0).toString().toUpper());
    });
    shelf.add("String replace(CharSequence,CharSequence)",
              [](const Call &c) { return replace(c, c.text(1), c.text(2)); });
    shelf.add("String replace(char,char)", [](const Call &c) {
        const std::array pair = {QChar(c.integer(1)), QChar(c.integer(2))};
        return replace(c, {&pair.front(), 1}, {&pair.back(), 1});
    });

    shelf.add(
        "String replaceAll(String,String)", [](const Call &c) { return replaceMatches(c, farEnd); }, TakesRegex);
    shelf.add(
        "String replaceFirst(String,String)", [](const Call &c) { return replaceMatches(c, 1); }, TakesRegex);
    shelf.add(
        "String[] split(String)", [](const Call &c) { return split(c, 0); }, TakesRegex);
    shelf.add(
        "String[] split(String,int)", [](const Call &c) { return split(c, c.integer(2)); }, TakesRegex);
    shelf.add(
        "boolean matches(String)",
        [](const Call &c) -> Value {
            const QStringView text = c.text(0);
            Regex::Match match;
            return regexOf(c).find(c.runtime, text, 0, match, true);
        },
        TakesRegex);
}

} // namespace shufflescope::snippets
