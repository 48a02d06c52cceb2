#include "core/java/runtime/fraction_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

namespace shufflescope::java {
namespace {

/// For a whole number from where the type's numbers are more than 1 apart, up to 2^63. JDK 8 to 18 drop only those
/// digits of it that lie within a quarter of that gap, and so often print one more than is needed.
template <typename Number> std::string largeWholeText(Number size)
{
    const int spareBits = std::max(0, std::ilogb(size) - std::numeric_limits<Number>::digits - 1);
    const auto whole = static_cast<std::uint64_t>(size);
    std::uint64_t unit = 1;
    while (unit * 10 <= std::uint64_t{1} << spareBits)
        unit *= 10;
    std::string digits = std::to_string((whole + unit / 2) / unit * unit);
    const size_t exponent = digits.size() - 1;
    digits.resize(std::max<size_t>(2, digits.find_last_not_of('0') + 1));
    return digits.insert(1, 1, '.') + 'E' + std::to_string(exponent);
}

template <typename Number> std::string textOf(Number number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
    if (const int power = number == 0 ? 0 : std::ilogb(number);
        power >= std::numeric_limits<Number>::digits && power < 63)
        return std::string(number < 0 ? 1 : 0, '-').append(largeWholeText(std::abs(number)));
    std::array<char, 40> room;
    const auto print = [&](auto... precision) {
        return std::string_view(room.data(), std::to_chars(room.data(), room.data() + room.size(), std::abs(number),
                                                           std::chars_format::scientific, precision...)
                                                 .ptr);
    };
    std::string_view scientific = print();
    if (scientific[1] == 'e')
        scientific = print(1);
    const size_t letter = scientific.find('e');
    const int exponent = std::stoi(std::string(scientific.substr(letter + 1)));
    std::string text(scientific.substr(0, letter));
    if (exponent < -3 || exponent >= 7) {
        text += 'E' + std::to_string(exponent);
    } else if (exponent < 0) {
        text = "0." + std::string(-exponent - 1, '0') + text.erase(1, 1);
        if (text.back() == '0')
            text.pop_back();
    } else {
        text.erase(1, 1).resize(std::max<size_t>(letter - 1, exponent + 2), '0');
        text.insert(exponent + 1, 1, '.');
    }
    return std::signbit(number) ? '-' + text : text;
}

} // namespace

std::string fractionText(float number)
{
    return textOf(number);
}

std::string fractionText(double number)
{
    return textOf(number);
}

} // namespace shufflescope::java
