#include "core/comparators/field_chain.h"

#include "core/record/field_order.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

using Condition = ChainGuard::Condition;

int compareStored(Stored type, Bytes a, Bytes b)
{
    // A grouping comparator mostly meets equal fields.
    if (a.size() >= sizeof(quint64) && areSameBytes(a, b))
        return 0;
    switch (type) {
    case Stored::Float:
        return compareFields(FieldType::Float, a, b);
    case Stored::Double:
        return compareFields(FieldType::Double, a, b);
    case Stored::Utf:
        return compareFields(FieldType::String, a, b);
    case Stored::Text:
        return compareFields(FieldType::Text, a, b);
    default:
        const std::int64_t first = wholeIn(type, a);
        const std::int64_t second = wholeIn(type, b);
        return (first > second) - (first < second);
    }
}

/// The greatest distance between two numbers whose difference, and its negation, keep their signs.
std::uint64_t greatestDistance(Condition condition)
{
    return condition == Condition::DifferenceFitsInt ? std::numeric_limits<std::int32_t>::max()
                                                     : std::numeric_limits<std::int64_t>::max();
}

std::uint64_t distance(std::int64_t a, std::int64_t b)
{
    return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

bool isAboutDifference(Condition condition)
{
    return condition == Condition::DifferenceFitsInt || condition == Condition::DifferenceFitsLong;
}

/// Any two fields for which this is true meet the condition together.
bool meetsAlone(Condition condition, Stored type, Bytes field)
{
    if (isAboutDifference(condition)) {
        // Any range of this width would do. This one lies mostly above 0, so that it holds Unix times in seconds.
        const auto width = static_cast<std::int64_t>(greatestDistance(condition));
        const std::int64_t lowest = -width / 20;
        const std::int64_t number = wholeIn(type, field);
        return number >= lowest && number <= lowest + width;
    }
    if (condition == Condition::OrdinaryFraction) {
        const double number = fractionIn(type, field);
        return std::isfinite(number) && (number != 0 || !std::signbit(number));
    }
    const auto opensFourBytes = [](char byte) { return static_cast<std::uint8_t>(byte) >= 0xF0; };
    return QByteArrayView(field).isValidUtf8() && std::ranges::none_of(field, opensFourBytes);
}

} // namespace

FieldChain::Place::Place(const KeyLayout &layout, int field) : type(layout.at(field)), size(fixedBytes(type))
{
    for (const Stored earlier : std::span(layout).first(field)) {
        if (fieldsToPass.empty() && !isText(earlier))
            offset += fixedBytes(earlier);
        else
            fieldsToPass.push_back(earlier);
    }
}

FieldChain::FieldChain(const ChainSpec &spec) : m_ifAllEqual(spec.ifAllEqual)
{
    for (const ChainTerm &term : spec.terms)
        m_terms.push_back({{spec.layout, term.field}, term.descending});
    for (const ChainGuard &guard : spec.guards)
        m_guards.push_back({{spec.layout, guard.field}, guard.condition});
}

FieldChain::Decision FieldChain::compare(Bytes a, Bytes b) const
{
    for (const Term &term : m_terms) {
        const Bytes first = term.place.in(term.descending ? b : a);
        const Bytes second = term.place.in(term.descending ? a : b);
        if (const int result = compareStored(term.place.type, first, second); result != 0)
            return {result, static_cast<int>(&term - m_terms.data())};
    }
    return {m_ifAllEqual, -1};
}

KeyPrefix FieldChain::prefixOf(Bytes key, const PrefixWriter &start) const
{
    PrefixWriter writer = start;
    if (hasGuards() && !passesGuardsAlone(key))
        writer.refuse();
    for (auto term = m_terms.begin(); term != m_terms.end() && !writer.isCutShort(); ++term) {
        const Stored type = term->place.type;
        const Bytes field = term->place.in(key);
        if (term->place.size >= sizeof(qint32)) {
            writer.addNumber(field, isFraction(type), term->descending);
        } else if (isText(type)) {
            writer.addText(field, type == Stored::Utf, term->descending);
        } else {
            // With this much added, every byte, short and char is a number of 17 bits without a sign.
            const auto rank = static_cast<std::uint64_t>(wholeIn(type, field) + 0x8000);
            writer.add((term->descending ? ~rank : rank) << 47, 17);
        }
    }
    // Equal prefixes would say "equal keys".
    if (m_ifAllEqual != 0)
        writer.cutShort();
    return writer.prefix();
}

bool FieldChain::passGuards(Bytes a, Bytes b) const
{
    return std::ranges::all_of(m_guards, [&](const Guard &guard) {
        const Stored type = guard.place.type;
        const Bytes first = guard.place.in(a);
        const Bytes second = guard.place.in(b);
        if (isAboutDifference(guard.condition))
            return distance(wholeIn(type, first), wholeIn(type, second)) <= greatestDistance(guard.condition);
        return meetsAlone(guard.condition, type, first) && meetsAlone(guard.condition, type, second);
    });
}

bool FieldChain::passesGuardsAlone(Bytes key) const
{
    return std::ranges::all_of(m_guards, [&](const Guard &guard) {
        return meetsAlone(guard.condition, guard.place.type, guard.place.in(key));
    });
}

} // namespace shufflescope
