#include "core/java/natives/unicode.h"

#include "core/java/natives/arguments.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {
namespace {

constexpr char32_t capitalDottedI = 0x130;
constexpr char32_t capitalSigma = 0x3a3;
constexpr char16_t finalSigma = 0x3c2;

bool isInRanges(char32_t c, std::initializer_list<std::pair<char32_t, char32_t>> ranges)
{
    return std::ranges::any_of(ranges, [c](const auto &range) { return c >= range.first && c <= range.second; });
}

/// Greek with an iota below has a capital of one character, which Qt hides behind the usual one of two.
char32_t withCapitalIota(char32_t c)
{
    if (c >= 0x1f80 && c <= 0x1faf)
        return c | 8;
    return c == 0x1fb3 || c == 0x1fc3 || c == 0x1ff3 ? c + 9 : c;
}

bool isCasedAt(QStringView text, qsizetype index)
{
    return index >= 0 && index < text.size() &&
           (isUpperCase(text[index].unicode()) || isLowerCase(text[index].unicode()));
}

Value sameOrNew(Machine &machine, Value original, const QString &changed)
{
    return original.object()->text() == changed ? original : machine.newString(changed);
}

Value toLowerCase(Machine &machine, const Value *arguments)
{
    const QStringView text = textOf(machine, arguments[0]);
    QString prepared = text.toString();
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i].unicode() == capitalSigma && isCasedAt(text, i - 1) && !isCasedAt(text, i + 1))
            prepared[i] = finalSigma;
    }
    // A JVM copies any text with a surrogate, even if nothing in it changes, and `==` can tell.
    if (std::ranges::any_of(text, [](QChar unit) { return unit.isSurrogate(); }))
        return machine.newString(std::move(prepared).toLower());
    return sameOrNew(machine, arguments[0], std::move(prepared).toLower());
}

Value toUpperCase(Machine &machine, const Value *arguments)
{
    return sameOrNew(machine, arguments[0], textOf(machine, arguments[0]).toString().toUpper());
}

Value compareToIgnoreCase(Machine &machine, const Value *arguments)
{
    const QStringView a = textOf(machine, arguments[0]);
    const QStringView b = textOf(machine, arguments[1]);
    // Most texts are told apart by a character of ASCII, and no table is needed for those.
    qsizetype same = 0;
    for (; same < std::min(a.size(), b.size()) && (a[same].unicode() | b[same].unicode()) < 0x80; ++same) {
        const auto folded = [](char16_t c) { return c >= u'A' && c <= u'Z' ? c - u'A' + u'a' : c; };
        if (const int difference = folded(a[same].unicode()) - folded(b[same].unicode()); difference != 0)
            return difference;
    }
    // Against Latin-1 text, Java does not put surrogate pairs together.
    const bool goesByUnit = isLatin1(a) || isLatin1(b);
    const auto take = [goesByUnit](QStringView text, qsizetype &at) {
        return goesByUnit ? char32_t{text[at++].unicode()} : takeCodePoint(text, at);
    };
    for (qsizetype i = same, j = same; i < a.size() && j < b.size();) {
        const char32_t ours = take(a, i);
        const char32_t theirs = take(b, j);
        if (ours != theirs && foldedCaseOf(ours) != foldedCaseOf(theirs))
            return static_cast<int>(foldedCaseOf(ours)) - static_cast<int>(foldedCaseOf(theirs));
    }
    return a.size() - b.size();
}

char32_t titleCaseOf(char32_t c)
{
    return c > QChar::LastValidCodePoint ? c : QChar::toTitleCase(c);
}

template <auto property> Value ofCodePoint(Machine &, const Value *arguments)
{
    return static_cast<std::int32_t>(property(static_cast<char32_t>(arguments[0].integer())));
}

Value digit(Machine &, const Value *arguments)
{
    return digitOf(static_cast<char32_t>(arguments[0].integer()), arguments[1].integer());
}

} // namespace

bool isLatin1(QStringView text)
{
    return std::ranges::all_of(text, [](QChar unit) { return unit.row() == 0; });
}

int typeOf(char32_t c)
{
    // In the order of QChar::Category.
    static constexpr std::array<std::int8_t, 30> types = {6, 8, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 18, 0,  1,
                                                          2, 3, 4, 5, 23, 20, 21, 22, 29, 30, 24, 25, 26, 27, 28};
    return types[QChar::category(c)];
}

char32_t upperCaseOf(char32_t c)
{
    return c > QChar::LastValidCodePoint ? c : withCapitalIota(QChar::toUpper(c));
}

char32_t lowerCaseOf(char32_t c)
{
    return c > QChar::LastValidCodePoint ? c : c == capitalDottedI ? U'i' : QChar::toLower(c);
}

char32_t foldedCaseOf(char32_t c)
{
    return lowerCaseOf(upperCaseOf(c));
}

// Besides letters, Unicode gives a case to Roman numerals, circled letters and raised letters.
bool isUpperCase(char32_t c)
{
    return QChar::isUpper(c) ||
           isInRanges(c,
                      {{0x2160, 0x216f}, {0x24b6, 0x24cf}, {0x1f130, 0x1f149}, {0x1f150, 0x1f169}, {0x1f170, 0x1f189}});
}

bool isLowerCase(char32_t c)
{
    return QChar::isLower(c) ||
           isInRanges(c, {{0xaa, 0xaa},     {0xba, 0xba},     {0x2b0, 0x2b8},   {0x2c0, 0x2c1},   {0x2e0, 0x2e4},
                          {0x345, 0x345},   {0x37a, 0x37a},   {0x1d2c, 0x1d6a}, {0x1d78, 0x1d78}, {0x1d9b, 0x1dbf},
                          {0x2071, 0x2071}, {0x207f, 0x207f}, {0x2090, 0x209c}, {0x2170, 0x217f}, {0x24d0, 0x24e9},
                          {0x2c7c, 0x2c7d}, {0xa69c, 0xa69d}, {0xa770, 0xa770}, {0xa7f8, 0xa7f9}, {0xab5c, 0xab5f}});
}

int digitOf(char32_t c, int radix)
{
    constexpr char32_t fullWidthOffset = 0xfee0;
    if (c >= U'!' + fullWidthOffset && c <= U'z' + fullWidthOffset)
        c -= fullWidthOffset;
    int value = -1;
    if (c >= U'0' && c <= U'9')
        value = static_cast<int>(c - U'0');
    else if (const char32_t small = c | 0x20; small >= U'a' && small <= U'z')
        value = static_cast<int>(small - U'a') + 10;
    else if (QChar::isDigit(c))
        value = QChar::digitValue(c);
    return radix >= 2 && radix <= 36 && value < radix ? value : -1;
}

Natives unicodeNatives()
{
    return {
        {"java.lang.Character.getType", ofCodePoint<typeOf>},
        {"java.lang.Character.toUpperCase", ofCodePoint<upperCaseOf>},
        {"java.lang.Character.toLowerCase", ofCodePoint<lowerCaseOf>},
        {"java.lang.Character.toTitleCase", ofCodePoint<titleCaseOf>},
        {"java.lang.Character.isUpperCase", ofCodePoint<isUpperCase>},
        {"java.lang.Character.isLowerCase", ofCodePoint<isLowerCase>},
        {"java.lang.Character.digit", digit},
        {"java.lang.String.toLowerCase", toLowerCase},
        {"java.lang.String.toUpperCase", toUpperCase},
        {"java.lang.String.compareToIgnoreCase", compareToIgnoreCase},
    };
}

} // namespace shufflescope::java
