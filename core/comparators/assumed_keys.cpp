#include "core/comparators/assumed_keys.h"

#include "core/java/runtime/arithmetic.h"

#include <algorithm>

namespace shufflescope::symbolic {
namespace {

using java::Op;

bool isKnownAs(const Symbol &symbol, std::int64_t number)
{
    const auto *known = std::get_if<Known>(&symbol);
    return known && known->value.whole == number;
}

NonZero negated(const Symbol &symbol)
{
    const auto &number = as<NonZero>(symbol);
    return {-number.sign, number.differenceOf};
}

/// A NonZero can be compared only with 0, which has the same bits as a whole number and as a fraction.
int orderAgainstZero(const Symbol &a, const Symbol &b)
{
    require(isKnownAs(a, 0) || isKnownAs(b, 0));
    return isKnownAs(b, 0) ? as<NonZero>(a).sign : -as<NonZero>(b).sign;
}

} // namespace

int signOf(const Symbol &number)
{
    if (const auto *known = std::get_if<Known>(&number))
        return (known->value.whole > 0) - (known->value.whole < 0);
    return as<NonZero>(number).sign;
}

int AssumedKeys::order(const FieldOfKey &a, const FieldOfKey &b)
{
    require(a.field == b.field && a.side != b.side);
    const std::optional<int> assumed = m_assumptions[a.field];
    if (!assumed)
        throw NeedsAssumption{a.field};
    m_haveDecided = true;
    return a.side == 0 ? *assumed : -*assumed;
}

int AssumedKeys::orderOfStrings(const FieldOfKey &a, const FieldOfKey &b)
{
    if (typeOf(a) == Stored::Text)
        guard(a.field, ChainGuard::Condition::OrdersAsString);
    return order(a, b);
}

int AssumedKeys::orderOfWholes(const Symbol &a, const Symbol &b)
{
    if (const auto *field = std::get_if<FieldOfKey>(&a)) {
        require(typeOf(*field) <= Stored::Long);
        return order(*field, as<FieldOfKey>(b));
    }
    if (!std::holds_alternative<Known>(a) || !std::holds_alternative<Known>(b))
        return orderAgainstZero(a, b);
    const std::int64_t first = as<Known>(a).value.whole;
    const std::int64_t second = as<Known>(b).value.whole;
    return (first > second) - (first < second);
}

int AssumedKeys::orderOfFractions(const Symbol &a, const Symbol &b)
{
    const auto *field = std::get_if<FieldOfKey>(&a);
    if (!field)
        return orderAgainstZero(a, b);
    guard(field->field, ChainGuard::Condition::OrdinaryFraction);
    return order(*field, as<FieldOfKey>(b));
}

Symbol AssumedKeys::compute(Op op, const Symbol &a, const Symbol &b)
{
    const bool readsOnlyA = op >= Op::NegateFraction;
    if (const auto *known = std::get_if<Known>(&a); known && (readsOnlyA || std::holds_alternative<Known>(b))) {
        const java::Value second = readsOnlyA ? java::Value() : as<Known>(b).value;
        require(!java::dividesWholes(op) || second.whole != 0);
        return Known{java::compute(op, known->value, second)};
    }
    // A comparison needs only the order of its operands, so their order against 0 can stand in for them.
    if (op >= Op::Less && op <= Op::NotEqual)
        return Known{java::compute(op, orderOfWholes(a, b), 0)};
    if (op >= Op::LessFraction && op <= Op::EqualFraction)
        return Known{java::compute(op, static_cast<double>(orderOfFractions(a, b)), 0.0)};
    switch (op) {
    case Op::SubtractInt:
    case Op::Subtract:
    case Op::SubtractFraction:
        return isKnownAs(a, 0) ? negated(b) : subtract(op, a, b);
    case Op::MultiplyInt:
    case Op::Multiply:
        if (isKnownAs(a, 1) || isKnownAs(b, 1))
            return isKnownAs(a, 1) ? b : a;
        require(isKnownAs(a, -1) || isKnownAs(b, -1));
        return negated(isKnownAs(a, -1) ? b : a);
    case Op::NegateFraction:
        return negated(a);
    case Op::AddInt:
        return KeyStart{as<KeyStart>(a).side, as<KeyStart>(a).plus + as<Known>(b).value.whole};
    case Op::WholeToFloat:
    case Op::WholeToDouble:
        return NonZero{as<NonZero>(a).sign};
    case Op::ToInt:
    case Op::FractionToFloat:
        return narrow(op, as<NonZero>(a));
    default:
        throw CannotFollow();
    }
}

Symbol AssumedKeys::subtract(Op op, const Symbol &a, const Symbol &b)
{
    const auto &first = as<FieldOfKey>(a);
    const Stored type = typeOf(first);
    if (op == Op::SubtractFraction)
        return withSign(orderOfFractions(a, b), first.field);
    if (type == Stored::Long)
        guard(first.field, ChainGuard::Condition::DifferenceFitsLong);
    else if (type == Stored::Int && op == Op::SubtractInt)
        guard(first.field, ChainGuard::Condition::DifferenceFitsInt);
    return withSign(orderOfWholes(a, b), first.field);
}

/// A difference keeps its sign in a smaller type if it fits, and does not round to 0.
Symbol AssumedKeys::narrow(Op op, const NonZero &number)
{
    require(number.differenceOf >= 0);
    if (op == Op::ToInt)
        guard(number.differenceOf, ChainGuard::Condition::DifferenceFitsInt);
    else
        require(m_layout[number.differenceOf] == Stored::Float);
    return number;
}

void AssumedKeys::guard(int field, ChainGuard::Condition condition)
{
    if (const ChainGuard wanted{field, condition}; std::ranges::count(m_guards, wanted) == 0)
        m_guards.push_back(wanted);
}

} // namespace shufflescope::symbolic
