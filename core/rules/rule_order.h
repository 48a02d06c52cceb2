#pragma once

#include "core/engine/job_code.h"
#include "core/record/wire.h"
#include "core/snippets/program.h"

namespace shufflescope {

/// A comparator that is a rule or a snippet. What it is made from must outlive it.
class alignas(cacheLineBytes) RuleOrder final : public KeyOrder {
public:
    RuleOrder(const Shape &key, const std::vector<RuleTerm> &rule);
    /// `place` is Sort or Group. If its Java is known to amount to a rule, only judge() runs it.
    RuleOrder(snippets::Machine &machine, CodePlace place, const Shape &key, const std::vector<RuleTerm> &equivalent);

    /// A rule never fails, and threads may share it.
    [[nodiscard]] bool isRule() const { return m_machine == nullptr; }

    /// `a` against `b`, of which only the sign is sure. If Java fails, the error names both keys.
    [[nodiscard]] int compare(Bytes a, Bytes b) const override
    {
        return needsJava() ? byJava(a, b) : byRule(a, b).result;
    }
    [[nodiscard]] Verdict judge(Bytes a, Bytes b) const override;
    [[nodiscard]] bool isInert() const override { return !needsJava(); }

    /// Of Java that is no rule nothing is known, so it adds nothing.
    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override
    {
        PrefixWriter writer = start;
        if (needsJava())
            writer.cutShort();
        for (auto term = m_terms.begin(); term != m_terms.end() && !writer.isCutShort(); ++term) {
            if (term->scalar == ScalarType::String)
                writer.addText(term->payloadIn(key), term->descending);
            else
                writer.addNumber(term->payloadIn(key), term->scalar >= ScalarType::Float, term->descending);
        }
        return writer.prefix();
    }

private:
    struct alignas(cacheLineBytes) Term {
        FieldType type;
        ScalarType scalar;
        bool descending;
        /// 0 for text.
        size_t size;
        /// The field lies this far into the key, after `textsAndLater` have been passed over.
        size_t offset;
        std::vector<FieldType> textsAndLater;

        [[nodiscard]] Bytes payloadIn(Bytes key) const
        {
            const char *in = key.data() + offset;
            for (const FieldType earlier : textsAndLater)
                takeField(earlier, in);
            return size > 0 ? Bytes(in, size) : takeField(type, in);
        }
    };

    struct RuleResult {
        int result;
        int term;
    };

    [[nodiscard]] bool needsJava() const { return m_machine != nullptr && m_terms.empty(); }
    [[nodiscard]] RuleResult byRule(Bytes a, Bytes b) const;
    [[nodiscard]] int byJava(Bytes a, Bytes b) const;

    std::vector<Term> m_terms;
    snippets::Machine *m_machine = nullptr;
    CodePlace m_place = CodePlace::Sort;
};

} // namespace shufflescope
