// Numbers as text and as bits.

#include "core/java/natives/arguments.h"
#include "core/java/natives/unicode.h"
#include "core/java/runtime/fraction_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace shufflescope::java {
namespace {

[[noreturn]] void raiseBadNumber(Machine &machine, const QString &message)
{
    machine.raise(u"java.lang.NumberFormatException"_s, message);
}

[[noreturn]] void raiseBadInput(Machine &machine, QStringView text, int radix = 10)
{
    raiseBadNumber(machine, u"For input string: \"%1\""_s.arg(text) +
                                (radix == 10 ? QString() : u" under radix %1"_s.arg(radix)));
}

Object *newAscii(Machine &machine, std::string_view text)
{
    Object *string = machine.newString(std::ssize(text));
    std::ranges::copy(text, string->elements<char16_t>().begin());
    return string;
}

template <typename Number, typename... Options>
std::string_view print(std::span<char> room, Number number, Options... options)
{
    return {room.data(), std::to_chars(room.data(), room.data() + room.size(), number, options...).ptr};
}

Value ofLong(Machine &machine, const Value *arguments)
{
    std::array<char, 24> room;
    return newAscii(machine, print(room, arguments[0].whole));
}

Value ofUnsigned(Machine &machine, const Value *arguments)
{
    const int radix = arguments[1].integer();
    std::array<char, 64> room;
    return newAscii(machine,
                    print(room, static_cast<std::uint64_t>(arguments[0].whole), radix < 2 || radix > 36 ? 10 : radix));
}

Value parseWhole(Machine &machine, const Value *arguments)
{
    if (!arguments[0].object())
        raiseBadNumber(machine, u"Cannot parse null string"_s);
    const QStringView text = textOf(machine, arguments[0]);
    const int radix = arguments[1].integer();
    if (radix < 2)
        raiseBadNumber(machine, u"radix %1 less than Character.MIN_RADIX"_s.arg(radix));
    if (radix > 36)
        raiseBadNumber(machine, u"radix %1 greater than Character.MAX_RADIX"_s.arg(radix));
    const bool isNegative = text.startsWith(u'-');
    const QStringView digits = text.sliced(isNegative || text.startsWith(u'+') ? 1 : 0);
    if (digits.isEmpty())
        raiseBadInput(machine, text, radix);
    const std::uint64_t most = static_cast<std::uint64_t>(arguments[2].whole) + (isNegative ? 1 : 0);
    // Below this, one more digit cannot overflow 64 bits, so the slow division is not needed.
    constexpr std::uint64_t small = std::uint64_t(1) << 57;
    std::uint64_t size = 0;
    for (const QChar unit : digits) {
        const bool isPlain = radix == 10 && unit >= u'0' && unit <= u'9';
        const int digit = isPlain ? unit.unicode() - u'0' : digitOf(unit.unicode(), radix);
        if (digit < 0 || (size >= small && size > most / radix) || (size = size * radix + digit) > most)
            raiseBadInput(machine, text, radix);
    }
    return isNegative ? 0 - size : size;
}

Value parseInt(Machine &machine, const Value *arguments)
{
    // Up to nine plain digits need none of the checks.
    const QStringView text = arguments[0].object() ? arguments[0].object()->text() : QStringView();
    if (!text.isEmpty() && text.size() <= std::numeric_limits<std::int32_t>::digits10) {
        std::uint32_t number = 0;
        bool isPlain = true;
        for (const QChar unit : text) {
            const std::uint32_t digit = unit.unicode() - std::uint32_t{u'0'};
            isPlain &= digit <= 9;
            number = 10 * number + digit;
        }
        if (isPlain)
            return static_cast<std::int32_t>(number);
    }
    const std::array<Value, 3> inBaseTen = {arguments[0], 10, std::numeric_limits<std::int32_t>::max()};
    return parseWhole(machine, inBaseTen.data());
}

/// For a number that is out of range: whether it is too large rather than too small.
bool isTooLarge(const QByteArray &number, bool isHex)
{
    const QList<QByteArray> parts = number.toLower().split(isHex ? 'p' : 'e');
    const std::string_view digits(parts[0].constData(), parts[0].size());
    const auto point = static_cast<double>(std::min(digits.find('.'), digits.size()));
    const auto first = static_cast<double>(digits.find_first_not_of("0."));
    return (point - first) * (isHex ? 4 : 1) + parts.value(1).toDouble() > 0;
}

template <typename Number> std::optional<Number> unsignedFractionOf(QByteArray text)
{
    if (text == "NaN")
        return std::numeric_limits<Number>::quiet_NaN();
    if (text == "Infinity")
        return std::numeric_limits<Number>::infinity();
    const bool isHex = (text.startsWith("0x") || text.startsWith("0X")) && text.toLower().contains('p');
    if (isHex)
        text.remove(0, 2);
    if (!text.isEmpty() && QByteArrayView("fFdD").contains(text.back()))
        text.chop(1);
    // from_chars would take a second sign, "inf" and "nan".
    if (text.isEmpty() || (text.front() != '.' && digitOf(static_cast<uchar>(text.front()), 16) < 0))
        return std::nullopt;
    Number number = 0;
    const auto [end, error] = std::from_chars(text.cbegin(), text.cend(), number,
                                              isHex ? std::chars_format::hex : std::chars_format::general);
    if (end != text.cend())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return isTooLarge(text, isHex) ? std::numeric_limits<Number>::infinity() : 0;
    return number;
}

template <typename Number> Value parseFraction(Machine &machine, const Value *arguments)
{
    const QStringView text = trimmed(textOf(machine, arguments[0]));
    if (text.isEmpty())
        raiseBadNumber(machine, u"empty String"_s);
    const bool isNegative = text.startsWith(u'-');
    const QStringView rest = text.sliced(isNegative || text.startsWith(u'+') ? 1 : 0);
    if (const std::optional<Number> size = unsignedFractionOf<Number>(rest.toLatin1()))
        return isNegative ? -*size : *size;
    const auto isOther = [](QChar unit) { return unit != u'.' && (unit < u'0' || unit > u'9'); };
    if (std::count(rest.begin(), std::ranges::find_if(rest, isOther), u'.') > 1)
        raiseBadNumber(machine, u"multiple points"_s);
    raiseBadInput(machine, text);
}

template <typename Number> Value printFraction(Machine &machine, const Value *arguments)
{
    return newAscii(machine, fractionText(static_cast<Number>(arguments[0].fraction())));
}

/// A Value holds a double as its bits already.
Value sameBits(Machine &, const Value *arguments)
{
    return arguments[0];
}

Value floatToBits(Machine &, const Value *arguments)
{
    return std::bit_cast<std::int32_t>(static_cast<float>(arguments[0].fraction()));
}

Value bitsToFloat(Machine &, const Value *arguments)
{
    return std::bit_cast<float>(arguments[0].integer());
}

/// For ints and longs. Sorts call it so often that it is worth a native.
Value compareWholes(Machine &, const Value *arguments)
{
    return (arguments[0].whole > arguments[1].whole) - (arguments[0].whole < arguments[1].whole);
}

Value bitCount(Machine &, const Value *arguments)
{
    return std::popcount(static_cast<std::uint64_t>(arguments[0].whole));
}

Value leadingZeros(Machine &, const Value *arguments)
{
    return std::countl_zero(static_cast<std::uint64_t>(arguments[0].whole));
}

} // namespace

Natives numberNatives()
{
    return {
        {"java.lang.Digits.ofLong", ofLong},
        {"java.lang.String.valueOf", ofLong},
        {"java.lang.Digits.unsigned", ofUnsigned},
        {"java.lang.Digits.parse", parseWhole},
        {"java.lang.Integer.parseInt", parseInt},
        {"java.lang.Integer.compare", compareWholes},
        {"java.lang.Long.compare", compareWholes},
        {"java.lang.Long.bitCount", bitCount},
        {"java.lang.Long.numberOfLeadingZeros", leadingZeros},
        {"java.lang.Float.parseFloat", parseFraction<float>},
        {"java.lang.Float.toString", printFraction<float>},
        {"java.lang.Float.floatToRawIntBits", floatToBits},
        {"java.lang.Float.intBitsToFloat", bitsToFloat},
        {"java.lang.Double.parseDouble", parseFraction<double>},
        {"java.lang.Double.toString", printFraction<double>},
        {"java.lang.Double.doubleToRawLongBits", sameBits},
        {"java.lang.Double.longBitsToDouble", sameBits},
    };
}

} // namespace shufflescope::java
