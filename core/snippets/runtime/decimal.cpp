#include "core/snippets/runtime/decimal.h"

#include <algorithm>
#include <limits>

namespace shufflescope::snippets {
namespace {

void dropLeadingZeros(std::string &digits)
{
    digits.erase(0, digits.find_first_not_of('0'));
}

bool isLess(const std::string &a, const std::string &b)
{
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

/// Adds `term` with a `sign` of 1, and subtracts it with -1. Requires that it is not above `total`.
void addDigits(std::string &total, const std::string &term, int sign)
{
    int carry = 0;
    for (size_t place = 1; place <= total.size(); ++place) {
        char &digit = total[total.size() - place];
        const int sum = digit - '0' + carry + (place <= term.size() ? sign * (term[term.size() - place] - '0') : 0);
        carry = sum < 0 ? -1 : sum / 10;
        digit = static_cast<char>('0' + sum - 10 * carry);
    }
    if (carry > 0)
        total.insert(0, 1, '1');
    dropLeadingZeros(total);
}

/// The same number with a scale that is not below its own.
Decimal rescaled(Decimal number, std::int64_t scale)
{
    if (!number.digits.empty())
        number.digits.append(scale - number.scale, '0');
    number.scale = scale;
    return number;
}

void dropTrailingZeros(Decimal &number, std::int64_t leastScale)
{
    for (; number.scale > leastScale && number.digits.ends_with('0'); --number.scale)
        number.digits.pop_back();
}

/// Removes a sign from the front, and says whether it was a minus.
bool takeSign(std::string_view &text)
{
    const bool isMinus = text.starts_with('-');
    text.remove_prefix(isMinus || text.starts_with('+') ? 1 : 0);
    return isMinus;
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

} // namespace

Decimal decimalIn(const Object &object)
{
    const bool isNegative = object.bytes.starts_with('-');
    return {object.bytes.substr(isNegative ? 1 : 0), object.scalar.whole, isNegative};
}

void storeDecimal(Object &object, const Decimal &number)
{
    object.bytes.assign(number.isNegative ? 1 : 0, '-').append(number.digits);
    object.scalar = number.scale;
}

std::optional<Decimal> decimalFromText(std::string_view text)
{
    constexpr size_t mostExponentDigits = 8;
    Decimal number;
    const bool isNegative = takeSign(text);
    if (const size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        std::string_view exponent = text.substr(mark + 1);
        const int sign = takeSign(exponent) ? 1 : -1;
        if (!isDigits(exponent) || exponent.size() > mostExponentDigits)
            return std::nullopt;
        number.scale = sign * std::stoll(std::string(exponent));
        text = text.substr(0, mark);
    }
    number.digits = text;
    if (const size_t point = text.find('.'); point != std::string_view::npos) {
        number.digits.erase(point, 1);
        number.scale += static_cast<std::int64_t>(number.digits.size() - point);
    }
    if (!isDigits(number.digits))
        return std::nullopt;
    dropLeadingZeros(number.digits);
    number.isNegative = isNegative && !number.digits.empty();
    return number;
}

std::string plainText(const Decimal &number)
{
    const auto decimals = static_cast<size_t>(std::max<std::int64_t>(number.scale, 0));
    std::string text = rescaled(number, static_cast<std::int64_t>(decimals)).digits;
    if (text.size() <= decimals)
        text.insert(0, decimals + 1 - text.size(), '0');
    if (decimals > 0)
        text.insert(text.size() - decimals, 1, '.');
    return number.isNegative ? '-' + text : text;
}

std::string scientificText(const Decimal &number)
{
    constexpr int leastPlainExponent = -6;
    const std::int64_t decimals = std::max<std::int64_t>(std::ssize(number.digits) - 1, 0);
    const std::int64_t exponent = decimals - number.scale;
    if (number.scale >= 0 && exponent >= leastPlainExponent)
        return plainText(number);
    return plainText({number.digits, decimals, number.isNegative}) + (exponent > 0 ? "E+" : "E") +
           std::to_string(exponent);
}

Decimal sumOf(const Decimal &a, const Decimal &b)
{
    Decimal total = rescaled(a, std::max(a.scale, b.scale));
    Decimal term = rescaled(b, total.scale);
    if (isLess(total.digits, term.digits))
        std::swap(total, term);
    addDigits(total.digits, term.digits, total.isNegative == term.isNegative ? 1 : -1);
    total.isNegative = total.isNegative && !total.digits.empty();
    return total;
}

int compareDecimals(const Decimal &a, const Decimal &b)
{
    const Decimal difference = sumOf(a, {b.digits, b.scale, !b.isNegative && !b.digits.empty()});
    return difference.digits.empty() ? 0 : difference.isNegative ? -1 : 1;
}

Decimal quotientOf(const Decimal &dividend, const Decimal &divisor, std::int64_t precision)
{
    const std::int64_t preferredScale = dividend.scale - divisor.scale;
    if (dividend.digits.empty())
        return {{}, preferredScale};

    // Long division, to one digit more than is kept.
    Decimal quotient{{}, 0, dividend.isNegative != divisor.isNegative};
    std::string rest;
    std::int64_t taken = 0;
    for (; std::ssize(quotient.digits) <= precision; ++taken) {
        rest += taken < std::ssize(dividend.digits) ? dividend.digits[taken] : '0';
        dropLeadingZeros(rest);
        char digit = '0';
        for (; !isLess(rest, divisor.digits); ++digit)
            addDigits(rest, divisor.digits, -1);
        if (digit != '0' || !quotient.digits.empty())
            quotient.digits += digit;
    }
    const char dropped = quotient.digits.back();
    quotient.digits.pop_back();
    quotient.scale = preferredScale + taken - 1 - std::ssize(dividend.digits);
    if (dropped >= '5')
        addDigits(quotient.digits, "1", 1);
    if (std::ssize(quotient.digits) > precision)
        dropTrailingZeros(quotient, quotient.scale - 1);
    if (dropped == '0' && rest.empty() && dividend.digits.find_first_not_of('0', taken) == std::string::npos)
        dropTrailingZeros(quotient, preferredScale);
    return quotient;
}

Decimal withoutTrailingZeros(Decimal number)
{
    dropTrailingZeros(number, std::numeric_limits<std::int64_t>::min());
    return number.digits.empty() ? Decimal() : number;
}

} // namespace shufflescope::snippets
