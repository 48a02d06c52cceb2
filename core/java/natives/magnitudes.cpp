// The school methods of arithmetic for BigInteger, with digits of 32 bits, the lowest first.

#include "core/java/natives/arguments.h"
#include "core/java/natives/unicode.h"

#include <QVarLengthArray>

#include <algorithm>

namespace shufflescope::java {
namespace {

using Digits = std::span<const std::uint32_t>;
using Number = QVarLengthArray<std::uint32_t, 8>;
constexpr int digitBits = 32;

Digits withoutTopZeros(Digits digits)
{
    while (!digits.empty() && digits.back() == 0)
        digits = digits.first(digits.size() - 1);
    return digits;
}

Digits digitsOf(Machine &machine, Value array)
{
    chargeFor(machine, objectOf(machine, array)->length);
    return withoutTopZeros(array.object()->elements<std::uint32_t>());
}

std::uint64_t digitAt(Digits digits, size_t index)
{
    return index < digits.size() ? digits[index] : 0;
}

Object *newMagnitude(Machine &machine, Digits digits)
{
    digits = withoutTopZeros(digits);
    Object *array = machine.newArray(u"[I"_s, std::ssize(digits));
    std::ranges::copy(digits, array->elements<std::uint32_t>().begin());
    return array;
}

/// Adds `factor` times `digits` to `sum`, which has room for it.
void addProduct(std::uint32_t *sum, Digits digits, std::uint64_t factor)
{
    std::uint64_t carry = 0;
    for (size_t i = 0; i < digits.size() || carry != 0; ++i, carry >>= digitBits) {
        carry += sum[i] + digitAt(digits, i) * factor;
        sum[i] = static_cast<std::uint32_t>(carry);
    }
}

/// Takes `factor` times `digits` from `rest`, which is no smaller.
void subtractProduct(std::uint32_t *rest, Digits digits, std::uint64_t factor)
{
    std::uint64_t borrow = 0;
    for (size_t i = 0; i < digits.size() || borrow != 0; ++i) {
        borrow += digitAt(digits, i) * factor;
        const auto low = static_cast<std::uint32_t>(borrow);
        borrow = (borrow >> digitBits) + (rest[i] < low ? 1 : 0);
        rest[i] -= low;
    }
}

Number zeros(size_t count)
{
    Number number(static_cast<qsizetype>(count));
    std::ranges::fill(number, 0);
    return number;
}

Number times(Digits digits, std::uint32_t factor)
{
    Number product = zeros(digits.size() + 1);
    addProduct(product.data(), digits, factor);
    return product;
}

/// Returns the remainder.
std::uint32_t divideInPlace(Number &number, std::uint32_t divisor)
{
    std::uint64_t rest = 0;
    for (qsizetype i = number.size() - 1; i >= 0; --i, rest %= divisor) {
        rest = rest << digitBits | number[i];
        number[i] = static_cast<std::uint32_t>(rest / divisor);
    }
    return static_cast<std::uint32_t>(rest);
}

int order(Digits a, Digits b)
{
    for (size_t i = std::max(a.size(), b.size()); i-- > 0;) {
        if (digitAt(a, i) != digitAt(b, i))
            return digitAt(a, i) < digitAt(b, i) ? -1 : 1;
    }
    return 0;
}

Value compareMagnitudes(Machine &machine, const Value *arguments)
{
    return order(digitsOf(machine, arguments[0]), digitsOf(machine, arguments[1]));
}

Value add(Machine &machine, const Value *arguments)
{
    const Digits a = digitsOf(machine, arguments[0]);
    const Digits b = digitsOf(machine, arguments[1]);
    Number sum = zeros(std::max(a.size(), b.size()) + 1);
    std::ranges::copy(a, sum.begin());
    addProduct(sum.data(), b, 1);
    return newMagnitude(machine, sum);
}

Value distance(Machine &machine, const Value *arguments)
{
    Digits a = digitsOf(machine, arguments[0]);
    Digits b = digitsOf(machine, arguments[1]);
    if (order(a, b) < 0)
        std::swap(a, b);
    Number rest(a.begin(), a.end());
    subtractProduct(rest.data(), b, 1);
    return newMagnitude(machine, rest);
}

Value multiply(Machine &machine, const Value *arguments)
{
    const Digits a = digitsOf(machine, arguments[0]);
    const Digits b = digitsOf(machine, arguments[1]);
    Number product = zeros(a.size() + b.size());
    for (size_t i = 0; i < b.size(); ++i) {
        if (b[i] != 0) {
            chargeFor(machine, 4 * std::ssize(a));
            addProduct(product.data() + i, a, b[i]);
        }
    }
    return newMagnitude(machine, product);
}

/// Long division. Both numbers are first scaled until the divisor's top bit is set; then a guess at the next digit
/// from the top digits alone is too small by no more than three.
Value divide(Machine &machine, const Value *arguments)
{
    const Digits given = digitsOf(machine, arguments[1]);
    if (given.empty())
        machine.raise(u"java.lang.ArithmeticException"_s, u"BigInteger divide by zero"_s);
    const std::uint32_t scale = 1U << std::countl_zero(given.back());
    const Number scaledDivisor = times(given, scale);
    const Digits divisor = withoutTopZeros(scaledDivisor);
    Number rest = times(digitsOf(machine, arguments[0]), scale);
    const qsizetype size = std::ssize(divisor);
    Number quotient = zeros(rest.size());
    for (qsizetype i = rest.size() - size - 1; i >= 0; --i) {
        chargeFor(machine, 8 * size);
        std::uint32_t *window = rest.data() + i;
        const std::uint64_t top = static_cast<std::uint64_t>(window[size]) << digitBits | window[size - 1];
        quotient[i] = static_cast<std::uint32_t>(top / (divisor.back() + std::uint64_t(1)));
        subtractProduct(window, divisor, quotient[i]);
        for (; order({window, divisor.size() + 1}, divisor) >= 0; ++quotient[i])
            subtractProduct(window, divisor, 1);
    }
    divideInPlace(rest, scale);
    Object *both = machine.newArray(u"[[I"_s, 2);
    both->elements<Object *>()[0] = newMagnitude(machine, quotient);
    both->elements<Object *>()[1] = newMagnitude(machine, rest);
    return both;
}

Value parse(Machine &machine, const Value *arguments)
{
    const int radix = arguments[1].integer();
    Number number;
    for (const QChar unit : textOf(machine, arguments[0])) {
        const int digit = digitOf(unit.unicode(), radix);
        if (digit < 0)
            return {};
        chargeFor(machine, 4 * number.size());
        number = times(withoutTopZeros(number), radix);
        const std::uint32_t one = 1;
        addProduct(number.data(), {&one, 1}, digit);
    }
    return newMagnitude(machine, number);
}

Value printMagnitude(Machine &machine, const Value *arguments)
{
    const Digits digits = digitsOf(machine, arguments[0]);
    const int radix = std::clamp(arguments[1].integer(), 2, 36);
    Number rest(digits.begin(), digits.end());
    QString text;
    do {
        chargeFor(machine, 8 * rest.size());
        const std::uint32_t digit = divideInPlace(rest, radix);
        text += static_cast<char16_t>(digit < 10 ? u'0' + digit : u'a' + digit - 10);
        rest.resize(std::ssize(withoutTopZeros(rest)));
    } while (!rest.isEmpty());
    std::ranges::reverse(text);
    return machine.newString(text);
}

} // namespace

Natives magnitudeNatives()
{
    return {
        {"java.math.Magnitudes.compare", compareMagnitudes},
        {"java.math.Magnitudes.add", add},
        {"java.math.Magnitudes.distance", distance},
        {"java.math.Magnitudes.multiply", multiply},
        {"java.math.Magnitudes.divide", divide},
        {"java.math.Magnitudes.parse", parse},
        {"java.math.Magnitudes.print", printMagnitude},
    };
}

} // namespace shufflescope::java
