#include "core/rules/rule_order.h"

#include "core/rules/blame.h"

namespace shufflescope {

RuleOrder::RuleOrder(const Shape &key, const std::vector<RuleTerm> &rule)
{
    ChainSpec chain{layoutOf(key), {}};
    for (const RuleTerm &term : rule)
        chain.terms.push_back({key.indexOf(term.field), term.descending});
    m_chain.emplace(chain);
}

RuleOrder::RuleOrder(snippets::Machine &machine, OrderUse use, const std::optional<ChainSpec> &chain)
    : m_chain(chain), m_machine(&machine), m_use(use)
{
}

Verdict RuleOrder::judge(Bytes a, Bytes b) const
{
    if (!m_machine && m_chain) {
        const FieldChain::Decision decided = m_chain->compare(a, b);
        return {.result = decided.result, .ruleTerm = decided.term};
    }
    const int result = byJava(a, b);
    return {.result = result, .javaLine = m_machine->returnedLine()};
}

int RuleOrder::byJava(Bytes a, Bytes b) const
{
    return blaming(
        [&] { return m_machine->compare(m_use, a, b); },
        [&] {
            return QStringList{tupleText(m_machine->textsOf(a, true)), tupleText(m_machine->textsOf(b, true))};
        });
}

} // namespace shufflescope
