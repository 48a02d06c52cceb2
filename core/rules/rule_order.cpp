#include "core/rules/rule_order.h"

#include "core/record/field_order.h"
#include "core/record/wire.h"
#include "core/rules/blame.h"

namespace shufflescope {

RuleOrder::RuleOrder(const Shape &key, const std::vector<RuleTerm> &rule)
{
    for (const RuleTerm &ruleTerm : rule) {
        const int index = key.indexOf(ruleTerm.field);
        const FieldType type = key.fields.at(index).type;
        Term term{type,
                  scalarTypeOf(type),
                  ruleTerm.descending,
                  scalarTypeOf(type) == ScalarType::String ? 0 : numberBytes(type),
                  0,
                  {}};
        for (const Field &earlier : std::span(key.fields).first(index)) {
            if (term.textsAndLater.empty() && scalarTypeOf(earlier.type) != ScalarType::String)
                term.offset += numberBytes(earlier.type);
            else
                term.textsAndLater.push_back(earlier.type);
        }
        m_terms.push_back(std::move(term));
    }
}

RuleOrder::RuleOrder(snippets::Machine &machine, CodePlace place, const Shape &key,
                     const std::vector<RuleTerm> &equivalent)
    : RuleOrder(key, equivalent)
{
    m_machine = &machine;
    m_place = place;
}

Verdict RuleOrder::judge(Bytes a, Bytes b) const
{
    if (isRule()) {
        const RuleResult decided = byRule(a, b);
        return {.result = decided.result, .ruleTerm = decided.term};
    }
    const int result = byJava(a, b);
    return {.result = result, .javaLine = m_machine->returnedLine()};
}

RuleOrder::RuleResult RuleOrder::byRule(Bytes a, Bytes b) const
{
    for (const Term &term : m_terms) {
        const Bytes ofA = term.payloadIn(a);
        const Bytes ofB = term.payloadIn(b);
        const int result = term.descending ? compareFields(term.type, ofB, ofA) : compareFields(term.type, ofA, ofB);
        if (result != 0)
            return {result, static_cast<int>(&term - m_terms.data())};
    }
    return {0, -1};
}

int RuleOrder::byJava(Bytes a, Bytes b) const
{
    return blaming(
        [&] { return m_place == CodePlace::Sort ? m_machine->compareForSort(a, b) : m_machine->compareForGroup(a, b); },
        [&] {
            return QStringList{tupleText(m_machine->textsOf(a, true)), tupleText(m_machine->textsOf(b, true))};
        });
}

} // namespace shufflescope
