// A field is the first term of a chain if it decides alone: assuming "less" for it, the comparator returns one sign
// whatever the other fields are, and assuming "greater", the opposite sign. Then that field is assumed equal, and the
// search goes on for the second term. It ends when the result no longer depends on any field.

#include "core/comparators/recognition.h"

#include "core/comparators/symbolic_run.h"
#include "core/comparators/written_layout.h"

namespace shufflescope {
namespace {

using symbolic::Assumptions;

Assumptions assuming(Assumptions assumptions, int field, int sign)
{
    assumptions[field] = sign;
    return assumptions;
}

class ChainSearch {
public:
    ChainSearch(java::Machine &machine, java::Object *comparator, KeyLayout layout)
        : m_machine(machine), m_comparator(comparator), m_chain{std::move(layout), {}}
    {
    }

    /// Throws CannotFollow.
    ChainSpec run()
    {
        for (Assumptions equal(m_chain.layout.size());;) {
            if (const std::optional<int> sign = certainSign(equal)) {
                m_chain.ifAllEqual = *sign;
                return m_chain;
            }
            equal[m_chain.terms.emplace_back(nextTerm(equal)).field] = 0;
        }
    }

private:
    ChainTerm nextTerm(const Assumptions &equal)
    {
        for (int field = 0; field < std::ssize(equal); ++field) {
            const int ifLess = equal[field] ? 0 : certainSign(assuming(equal, field, -1)).value_or(0);
            if (ifLess != 0 && certainSign(assuming(equal, field, 1)) == -ifLess)
                return {field, ifLess > 0};
        }
        throw symbolic::CannotFollow();
    }

    /// The sign that the comparator returns whatever the fields without an assumption are, if there is one.
    std::optional<int> certainSign(const Assumptions &assumptions)
    {
        symbolic::require(--m_runsLeft > 0);
        int open = 0;
        try {
            const symbolic::AssumedKeys keys(m_chain.layout, assumptions, m_chain.guards);
            return symbolic::SymbolicRun(m_machine, keys).signOfComparison(m_comparator);
        } catch (const symbolic::NeedsAssumption &need) {
            open = need.field;
        }
        const std::optional<int> sign = certainSign(assuming(assumptions, open, -1));
        const bool isCertain = sign && certainSign(assuming(assumptions, open, 1)) == sign &&
                               certainSign(assuming(assumptions, open, 0)) == sign;
        return isCertain ? sign : std::nullopt;
    }

    java::Machine &m_machine;
    java::Object *m_comparator;
    ChainSpec m_chain;
    int m_runsLeft = 1000;
};

} // namespace

std::optional<ChainSpec> recogniseChain(java::Machine &machine, java::Object *comparator, java::Class *keyClass)
{
    return symbolic::ifItCanBeFollowed(
        [&] { return ChainSearch(machine, comparator, writtenLayout(machine.program(), keyClass)).run(); });
}

} // namespace shufflescope
