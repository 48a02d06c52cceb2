#pragma once

#include "core/snippets/runtime/bytecode.h"

namespace shufflescope::snippets {

constexpr bool isArithmetic(Op op)
{
    return op < Op::Move;
}

inline int threeWay(Value left, Value right)
{
    return static_cast<int>(left.whole > right.whole) - static_cast<int>(left.whole < right.whole);
}

/// Java's result for an arithmetic instruction. Divide and Remainder require that `right` is not 0.
Value compute(Op op, Value left, Value right = {});

/// The instructions, at most two, that cast one primitive number to another.
std::vector<Op> castSteps(const Type *from, const Type *to);

/// Double.doubleToLongBits, or for a float Float.floatToIntBits: every NaN is the same.
std::int64_t fractionBits(const Type *type, double number);

} // namespace shufflescope::snippets
