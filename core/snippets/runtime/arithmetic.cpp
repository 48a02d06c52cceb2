#include "core/snippets/runtime/arithmetic.h"

#include <cmath>
#include <limits>

namespace shufflescope::snippets {
namespace {

template <typename Whole> Whole saturated(double number)
{
    using Limits = std::numeric_limits<Whole>;
    if (std::isnan(number))
        return 0;
    if (number >= static_cast<double>(Limits::max()))
        return Limits::max();
    return number <= static_cast<double>(Limits::min()) ? Limits::min() : static_cast<Whole>(number);
}

int compareFractions(double x, double y)
{
    if (x < y || x > y)
        return x < y ? -1 : 1;
    if (std::isnan(x) || std::isnan(y))
        return static_cast<int>(std::isnan(x)) - static_cast<int>(std::isnan(y));
    return static_cast<int>(std::signbit(y)) - static_cast<int>(std::signbit(x));
}

Value computeFraction(Op op, double x, double y)
{
    switch (op) {
    case Op::AddFraction:
        return x + y;
    case Op::SubtractFraction:
        return x - y;
    case Op::MultiplyFraction:
        return x * y;
    case Op::DivideFraction:
        return x / y;
    case Op::RemainderFraction:
        return std::fmod(x, y);
    case Op::NegateFraction:
        return -x;
    case Op::LessFraction:
        return x < y;
    case Op::LessOrEqualFraction:
        return x <= y;
    case Op::EqualFraction:
        return x == y;
    case Op::CompareFraction:
        return compareFractions(x, y);
    case Op::FractionToInt:
        return saturated<std::int32_t>(x);
    case Op::FractionToLong:
        return saturated<std::int64_t>(x);
    default:
        return static_cast<float>(x);
    }
}

} // namespace

Value compute(Op op, Value left, Value right)
{
    const std::int64_t x = left.whole;
    const std::int64_t y = right.whole;
    // Unsigned numbers wrap around as Java's do.
    const auto u = static_cast<std::uint64_t>(x);
    const auto v = static_cast<std::uint64_t>(y);
    switch (op) {
    case Op::AddInt:
        return static_cast<std::int32_t>(u + v);
    case Op::SubtractInt:
        return static_cast<std::int32_t>(u - v);
    case Op::MultiplyInt:
        return static_cast<std::int32_t>(u * v);
    case Op::ShiftLeftInt:
        return static_cast<std::int32_t>(u << (v & 31));
    case Op::ShiftRightInt:
        return x >> (v & 31);
    case Op::ShiftUnsignedInt:
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(u) >> (v & 31));
    case Op::Add:
        return u + v;
    case Op::Subtract:
        return u - v;
    case Op::Multiply:
        return u * v;
    case Op::Divide:
        return y == -1 ? Value(0 - u) : Value(x / y);
    case Op::Remainder:
        return y == -1 ? 0 : x % y;
    case Op::ShiftLeft:
        return u << (v & 63);
    case Op::ShiftRight:
        return x >> (v & 63);
    case Op::ShiftUnsigned:
        return u >> (v & 63);
    case Op::And:
        return x & y;
    case Op::Or:
        return x | y;
    case Op::Xor:
        return x ^ y;
    case Op::Less:
        return x < y;
    case Op::LessOrEqual:
        return x <= y;
    case Op::Equal:
        return x == y;
    case Op::NotEqual:
        return x != y;
    case Op::Compare:
        return threeWay(left, right);
    case Op::ToByte:
        return static_cast<std::int8_t>(x);
    case Op::ToShort:
        return static_cast<std::int16_t>(x);
    case Op::ToChar:
        return static_cast<std::uint16_t>(x);
    case Op::ToInt:
        return static_cast<std::int32_t>(x);
    case Op::WholeToFloat:
        return static_cast<float>(x);
    case Op::WholeToDouble:
        return static_cast<double>(x);
    default:
        return computeFraction(op, left.fraction(), right.fraction());
    }
}

std::vector<Op> castSteps(const Type *from, const Type *to)
{
    using Kind = Type::Kind;
    if (from == to)
        return {};
    if (to->kind == Kind::Float)
        return {from->isWhole() ? Op::WholeToFloat : Op::FractionToFloat};
    if (to->kind == Kind::Double)
        return from->isWhole() ? std::vector{Op::WholeToDouble} : std::vector<Op>();
    std::vector<Op> steps;
    if (from->isFraction())
        steps.push_back(to->kind == Kind::Long ? Op::FractionToLong : Op::FractionToInt);
    if (to->kind < Kind::Int)
        steps.push_back(to->kind == Kind::Byte ? Op::ToByte : to->kind == Kind::Short ? Op::ToShort : Op::ToChar);
    else if (to->kind == Kind::Int && from->kind == Kind::Long)
        steps.push_back(Op::ToInt);
    return steps;
}

std::int64_t fractionBits(const Type *type, double number)
{
    if (type->kind == Type::Kind::Float)
        return std::isnan(number) ? 0x7FC00000 : std::bit_cast<std::int32_t>(static_cast<float>(number));
    return std::isnan(number) ? 0x7FF8000000000000 : std::bit_cast<std::int64_t>(number);
}

} // namespace shufflescope::snippets
