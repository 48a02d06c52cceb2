#pragma once

// Numbers in their plainest spelling, which is nearly all that a large table holds. Each function takes one from the
// text at `at`, and returns its end, or null if there is none. A short number is added up here, several times as fast
// as std::from_chars does it; any other goes to std::from_chars.

#include <array>
#include <charconv>
#include <cstdint>
#include <limits>

namespace shufflescope {

/// Appends the digits at `at` to `number`, which wraps round if they are too many.
inline const char *takeDigits(const char *at, const char *end, std::uint64_t &number)
{
    for (unsigned digit = 0; at != end && (digit = static_cast<unsigned char>(*at) - unsigned{'0'}) <= 9; ++at)
        number = 10 * number + digit;
    return at;
}

template <typename Whole> const char *takeWhole(const char *at, const char *end, Whole &value)
{
    const bool isNegative = at != end && *at == '-';
    const char *digits = at + (isNegative ? 1 : 0);
    std::uint64_t size = 0;
    const char *stop = takeDigits(digits, end, size);
    if (stop != digits && stop - digits <= std::numeric_limits<Whole>::digits10) [[likely]] {
        value = isNegative ? -static_cast<Whole>(size) : static_cast<Whole>(size);
        return stop;
    }
    const auto read = std::from_chars(at, end, value);
    return read.ec == std::errc() ? read.ptr : nullptr;
}

template <typename Fraction> const char *takeFraction(const char *at, const char *end, Fraction &value)
{
    static constexpr std::array powersOfTen = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                               1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool isNegative = at != end && *at == '-';
    const char *digits = at + (isNegative ? 1 : 0);
    std::uint64_t allDigits = 0;
    const char *point = takeDigits(digits, end, allDigits);
    const char *decimals = point != end && *point == '.' ? point + 1 : point;
    const char *stop = takeDigits(decimals, end, allDigits);

    // 12.5 is 125 / 10. With so few digits the type holds both exactly, and a division rounds just as parsing does.
    const bool isShort = (point - digits) + (stop - decimals) <= std::numeric_limits<Fraction>::digits10;
    if (isShort && point != digits && stop[-1] != '.' && (stop == end || (*stop != 'e' && *stop != 'E'))) [[likely]] {
        const Fraction size = static_cast<Fraction>(static_cast<std::int64_t>(allDigits)) /
                              static_cast<Fraction>(powersOfTen[stop - decimals]);
        value = isNegative ? -size : size;
        return stop;
    }
    const auto read = std::from_chars(at, end, value);
    // from_chars also reads "inf" and "nan(1)", which Java does not.
    return read.ec == std::errc() && read.ptr[-1] >= '0' && read.ptr[-1] <= '9' ? read.ptr : nullptr;
}

} // namespace shufflescope
