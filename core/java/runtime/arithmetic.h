#pragma once

// Java's arithmetic, written once for the interpreter and for the compiler's constants. C++ leaves overflow, long
// shifts and conversions out of range undefined where Java defines them, so whole numbers are computed unsigned.

#include "core/java/runtime/bytecode.h"

#include <cmath>
#include <limits>

namespace shufflescope::java {

/// Java's cast: NaN is 0, and what is out of range becomes the nearest end.
template <typename Whole> Whole saturated(double number)
{
    using Limits = std::numeric_limits<Whole>;
    if (std::isnan(number))
        return 0;
    if (number >= static_cast<double>(Limits::max()))
        return Limits::max();
    return number <= static_cast<double>(Limits::min()) ? Limits::min() : static_cast<Whole>(number);
}

constexpr bool dividesWholes(Op op)
{
    return op == Op::DivideInt || op == Op::Divide || op == Op::Remainder;
}

/// For the operations up to FractionToFloat. If dividesWholes(op), `b` must not be 0.
Q_ALWAYS_INLINE Value compute(Op op, Value a, Value b)
{
    const auto x = static_cast<std::uint64_t>(a.whole);
    const auto y = static_cast<std::uint64_t>(b.whole);
    const double p = a.fraction();
    const double q = b.fraction();
    // clang-format off
    switch (op) {
    case Op::AddInt: return static_cast<std::int32_t>(x + y);
    case Op::SubtractInt: return static_cast<std::int32_t>(x - y);
    case Op::MultiplyInt: return static_cast<std::int32_t>(x * y);
    case Op::DivideInt: return b.whole == -1 ? static_cast<std::int32_t>(-x) : a.integer() / b.integer();
    case Op::ShiftLeftInt: return static_cast<std::int32_t>(x << (y & 31));
    case Op::ShiftRightInt: return a.whole >> (y & 31);
    case Op::ShiftUnsignedInt: return static_cast<std::int32_t>(static_cast<std::uint32_t>(x) >> (y & 31));
    case Op::Add: return x + y;
    case Op::Subtract: return x - y;
    case Op::Multiply: return x * y;
    case Op::Divide: return b.whole == -1 ? Value(-x) : Value(a.whole / b.whole);
    case Op::Remainder: return b.whole == -1 ? 0 : a.whole % b.whole;
    case Op::ShiftLeft: return x << (y & 63);
    case Op::ShiftRight: return a.whole >> (y & 63);
    case Op::ShiftUnsigned: return x >> (y & 63);
    case Op::And: return x & y;
    case Op::Or: return x | y;
    case Op::Xor: return x ^ y;
    case Op::Less: return a.whole < b.whole;
    case Op::LessOrEqual: return a.whole <= b.whole;
    case Op::Greater: return a.whole > b.whole;
    case Op::GreaterOrEqual: return a.whole >= b.whole;
    case Op::Equal: return x == y;
    case Op::NotEqual: return x != y;
    case Op::AddFraction: return p + q;
    case Op::SubtractFraction: return p - q;
    case Op::MultiplyFraction: return p * q;
    case Op::DivideFraction: return p / q;
    case Op::RemainderFraction: return std::fmod(p, q);
    case Op::LessFraction: return p < q;
    case Op::LessOrEqualFraction: return p <= q;
    case Op::GreaterFraction: return p > q;
    case Op::GreaterOrEqualFraction: return p >= q;
    case Op::EqualFraction: return p == q;
    case Op::NegateFraction: return -p;
    case Op::ToByte: return static_cast<std::int8_t>(x);
    case Op::ToShort: return static_cast<std::int16_t>(x);
    case Op::ToChar: return static_cast<std::uint16_t>(x);
    case Op::ToInt: return static_cast<std::int32_t>(x);
    case Op::WholeToFloat: return static_cast<float>(a.whole);
    case Op::WholeToDouble: return static_cast<double>(a.whole);
    case Op::FractionToInt: return saturated<std::int32_t>(p);
    case Op::FractionToLong: return saturated<std::int64_t>(p);
    case Op::FractionToFloat: return static_cast<float>(p);
    default: return {};
    }
    // clang-format on
}

} // namespace shufflescope::java
