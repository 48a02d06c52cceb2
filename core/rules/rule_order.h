#pragma once

#include "core/comparators/field_chain.h"
#include "core/snippets/program.h"

namespace shufflescope {

/// A comparator that is a rule or a snippet. What it is made from must outlive it.
class alignas(cacheLineBytes) RuleOrder final : public KeyOrder {
public:
    RuleOrder(const Shape &key, const std::vector<RuleTerm> &rule);
    /// If the Java is known to amount to a chain, compare() runs that where it can.
    RuleOrder(snippets::Machine &machine, OrderUse use, const std::optional<ChainSpec> &chain);

    /// `a` against `b`, of which only the sign is sure. If Java fails, the error names both keys.
    [[nodiscard]] int compare(Bytes a, Bytes b) const override
    {
        return m_chain && m_chain->holdsFor(a, b) ? m_chain->compare(a, b).result : byJava(a, b);
    }
    [[nodiscard]] Verdict judge(Bytes a, Bytes b) const override;
    [[nodiscard]] bool isInert() const override { return m_chain && !m_chain->hasGuards(); }
    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override
    {
        return m_chain ? m_chain->prefixOf(key, start) : KeyOrder::prefixOf(key, start);
    }

private:
    [[nodiscard]] int byJava(Bytes a, Bytes b) const;

    std::optional<FieldChain> m_chain;
    /// Null for a rule.
    snippets::Machine *m_machine = nullptr;
    OrderUse m_use = OrderUse::Sort;
};

} // namespace shufflescope
