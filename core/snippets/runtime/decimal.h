#pragma once

// The arithmetic of BigDecimal. A double is a binary fraction, so it cannot hold 19.99, and a long sum of prices drifts
// away from the truth. A decimal keeps the digits as they are written, 1999, and the place of the point, 2. Adding two
// of them is then adding whole numbers, as on paper, and nothing is lost.

#include "core/snippets/runtime/heap.h"

#include <optional>

namespace shufflescope::snippets {

/// The number digits × 10^−scale. Time and memory grow with the scale, so callers limit size().
struct Decimal {
    /// Without zeros in front, so zero has none at all.
    std::string digits;
    std::int64_t scale = 0;
    /// Never set for zero.
    bool isNegative = false;

    /// At least the number of digits in its plain text.
    [[nodiscard]] std::int64_t size() const { return std::ssize(digits) + std::abs(scale) + 1; }
    bool operator==(const Decimal &) const = default;
};

/// An object of the class BigDecimal holds one.
Decimal decimalIn(const Object &object);
void storeDecimal(Object &object, const Decimal &number);

/// Reads "-12.50" or "1.25E7"; unset for other text, and for an exponent of more than 8 digits.
std::optional<Decimal> decimalFromText(std::string_view text);
/// toPlainString() and toString().
std::string plainText(const Decimal &number);
std::string scientificText(const Decimal &number);

Decimal sumOf(const Decimal &a, const Decimal &b);
/// -1, 0 or 1, whatever the scales.
int compareDecimals(const Decimal &a, const Decimal &b);
/// Rounded half up to so many significant digits. Requires a divisor that is not zero.
Decimal quotientOf(const Decimal &dividend, const Decimal &divisor, std::int64_t precision);
Decimal withoutTrailingZeros(Decimal number);

} // namespace shufflescope::snippets
