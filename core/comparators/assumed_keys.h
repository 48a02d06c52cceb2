#pragma once

#include "core/comparators/field_chain.h"
#include "core/comparators/symbol.h"
#include "core/java/runtime/bytecode.h"

#include <optional>

namespace shufflescope::symbolic {

/// For each field, the sign of the first key's against the second's, once that has been assumed.
using Assumptions = std::vector<std::optional<int>>;

/// Ends a run whose code compares a field about which nothing has been assumed yet.
struct NeedsAssumption {
    int field;
};

/// Two keys of which only the order of each field is known, and the arithmetic that needs no more than that.
/// Its functions throw CannotFollow and NeedsAssumption.
class AssumedKeys {
public:
    /// Each guard that an answer depends on is added to `guards`.
    AssumedKeys(const KeyLayout &layout, const Assumptions &assumptions, std::vector<ChainGuard> &guards)
        : m_layout(layout), m_assumptions(assumptions), m_guards(guards)
    {
    }

    [[nodiscard]] const KeyLayout &layout() const { return m_layout; }
    [[nodiscard]] Stored typeOf(const FieldOfKey &value) const { return m_layout[value.field]; }

    /// Whether an assumption has been used, so that other keys might have led the code another way.
    [[nodiscard]] bool haveDecided() const { return m_haveDecided; }

    /// The sign that a chain gives for one field of one key against the same field of the other.
    int order(const FieldOfKey &a, const FieldOfKey &b);
    /// As String.compareTo sees two texts.
    int orderOfStrings(const FieldOfKey &a, const FieldOfKey &b);
    /// As `<` and `==` see two whole numbers.
    int orderOfWholes(const Symbol &a, const Symbol &b);
    /// For the operations that java::compute does.
    Symbol compute(java::Op op, const Symbol &a, const Symbol &b);

private:
    int orderOfFractions(const Symbol &a, const Symbol &b);
    Symbol subtract(java::Op op, const Symbol &a, const Symbol &b);
    Symbol narrow(java::Op op, const NonZero &number);
    void guard(int field, ChainGuard::Condition condition);

    const KeyLayout &m_layout;
    const Assumptions &m_assumptions;
    std::vector<ChainGuard> &m_guards;
    bool m_haveDecided = false;
};

/// 0, or some other number with that sign.
inline Symbol withSign(int sign, int differenceOf = -1)
{
    return sign == 0 ? Symbol(Known{}) : NonZero{sign, differenceOf};
}

/// Of a whole number that is Known or NonZero.
int signOf(const Symbol &number);

} // namespace shufflescope::symbolic
