// A text field of numbers, which the sort orders character by character.

#include "core/base/literals.h"
#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/record/wire.h"
#include "core/trace/queries.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace shufflescope::checks {
namespace {

/// A leading zero marks an id, not a number.
bool holdsOnlyNumbers(const Trace &trace, int field)
{
    static const QRegularExpression number(uR"(^[-+]?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$)"_s);
    return std::ranges::all_of(
        trace.records, [&](const TracedRecord &record) { return number.match(record.keyFields[field]).hasMatch(); });
}

/// Long runs of digits, nearly all of one width, are phone numbers or the like, whose numeric order means nothing.
bool holdsLongIds(const Trace &trace, int field)
{
    static const QRegularExpression id(uR"(^[0-9]{7,}$)"_s);
    std::map<qsizetype, QSet<QString>> byWidth;
    for (const TracedRecord &record : trace.records) {
        const QString &text = record.keyFields[field];
        if (!id.match(text).hasMatch())
            return false;
        byWidth[text.size()].insert(text);
    }
    qsizetype all = 0;
    qsizetype most = 0;
    for (const auto &entry : byWidth) {
        all += entry.second.size();
        most = std::max(most, entry.second.size());
    }
    return 5 * most >= 4 * all;
}

/// Sees how the sort treats one field, by comparing keys in which it is replaced.
class FieldProbe {
public:
    FieldProbe(const Inquiry &inquiry, int field) : m_inquiry(inquiry), m_field(field) {}

    /// Whether `a` with `textOfA` in the field comes before `b` with `textOfB`.
    [[nodiscard]] bool isBefore(RecordId a, const QString &textOfA, RecordId b, const QString &textOfB) const
    {
        return m_inquiry.probe.sort(keyWith(a, textOfA), keyWith(b, textOfB)).result < 0;
    }

private:
    [[nodiscard]] std::string keyWith(RecordId record, const QString &text) const
    {
        const std::vector<Field> &fields = m_inquiry.trace.job.key.fields;
        std::string key;
        const char *in = m_inquiry.trace.records[record].key.data();
        for (int field = 0; field < std::ssize(fields); ++field) {
            const char *begin = in;
            takeField(fields[field].type, in);
            if (field == m_field)
                appendField(key, fields[field].type, QStringView(text));
            else
                key.append(begin, in);
        }
        return key;
    }

    const Inquiry &m_inquiry;
    int m_field;
};

/// `order` has one record of each rank, in the sort's order.
void checkField(const Inquiry &inquiry, int field, const std::vector<RecordId> &order)
{
    const Trace &trace = inquiry.trace;
    const FieldProbe probe(inquiry, field);
    const auto isBefore = [&](const QString &a, const QString &b) { return probe.isBefore(order[0], a, order[0], b); };
    const bool ascends = isBefore(u"1"_s, u"2"_s);
    // An order of the user's own, such as evens before odds, may agree with that of text on a pair or two.
    const QStringList asText = u"1 10 100 11 2 21 3 4 9"_s.split(u' ');
    for (qsizetype i = 1; i < asText.size(); ++i) {
        if (!(ascends ? isBefore(asText[i - 1], asText[i]) : isBefore(asText[i], asText[i - 1])))
            return;
    }

    for (size_t i = 1; i < order.size(); ++i) {
        const RecordId a = order[i - 1];
        const RecordId b = order[i];
        const QString &first = trace.records[a].keyFields[field];
        const QString &second = trace.records[b].keyFields[field];
        const bool isMisplaced = ascends ? first.toDouble() > second.toDouble() : first.toDouble() < second.toDouble();
        // If the keys keep their order with the two numbers exchanged, another field settled it.
        if (!isMisplaced || probe.isBefore(a, second, b, first))
            continue;
        const QString &name = trace.job.key.fields[field].name;
        inquiry.findings.list.push_back(
            {Finding::Kind::NumbersSortedAsText,
             Message("Findings", "The field %1 holds only numbers, but it is text, so %2 comes before %3.")
                 .arg(name)
                 .arg(keyText(trace, a))
                 .arg(keyText(trace, b)),
             Message("Findings", "Text is compared character by character, so the output is not in numeric order."),
             Message("Findings", "Give %1 a number type such as long or double, or parse it in the sort comparator.")
                 .arg(name),
             {a, b},
             stepComparing(trace, CodePlace::Sort, {a, b}),
             CodePlace::Sort});
        return;
    }
}

} // namespace

void checkTextNumbers(const Inquiry &inquiry, const Classes &ranks)
{
    const Trace &trace = inquiry.trace;
    std::map<int, RecordId> firstOfRank;
    for (RecordId record = 0; record < std::ssize(ranks); ++record) {
        if (ranks[record] >= 0)
            firstOfRank.try_emplace(ranks[record], record);
    }
    std::vector<RecordId> order;
    for (const auto &entry : firstOfRank)
        order.push_back(entry.second);
    if (order.empty())
        return;

    for (const int field : trace.sortFields) {
        if (scalarTypeOf(trace.job.key.fields[field].type) != ScalarType::String || !holdsOnlyNumbers(trace, field) ||
            holdsLongIds(trace, field))
            continue;
        try {
            checkField(inquiry, field, order);
        } catch (const Error &error) {
            // A comparator that fails on a short number takes the field apart, and so does not sort it as plain text.
            if (error.kind != Error::Kind::JobFailed)
                throw;
        }
    }
}

} // namespace shufflescope::checks
