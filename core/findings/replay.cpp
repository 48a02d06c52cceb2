#include "core/findings/replay.h"

#include "core/findings/external_sort.h"
#include "core/findings/key_sample.h"
#include "core/findings/wrapped_records.h"

#include <random>

namespace shufflescope::checks {
namespace {

/// A group may not fit in memory, so it is shuffled by a sort: each record is wrapped under the number of its tie and
/// a lot.
class ReorderedGroup final : public GroupReader {
public:
    ReorderedGroup(GroupReader &group, const KeyOrder &sort, const std::function<qint64()> &drawLot,
                   const Cancellation &cancellation)
        : m_wrapped(cancellation)
    {
        std::string tieKey(group.current().key);
        for (qint64 tie = 0; group.hasNext();) {
            const RecordView record = group.next();
            if (record.key != tieKey && sort.compare(tieKey, record.key) != 0) {
                tieKey = record.key;
                ++tie;
            }
            m_wrapped.add(tie, drawLot(), record);
        }
        m_stream = m_wrapped.sorted();
        m_group.emplace(*m_stream, m_allAlike).nextGroup();
    }

    [[nodiscard]] RecordView current() const override { return m_group->current(); }
    [[nodiscard]] bool hasNext() const override { return m_group->hasNext(); }
    RecordView next() override { return m_group->next(); }

private:
    struct AllAlike final : KeyOrder {
        [[nodiscard]] int compare(Bytes, Bytes) const override { return 0; }
    };

    AllAlike m_allAlike;
    WrappedRecords m_wrapped;
    std::unique_ptr<RecordStream> m_stream;
    std::optional<Groups> m_group;
};

class NudgedGroup final : public GroupReader {
public:
    NudgedGroup(GroupReader &source, const RecordPart &values, int field, double share)
        : m_source(source), m_values(values), m_field(field), m_share(share)
    {
        nudge(source.current());
    }

    [[nodiscard]] RecordView current() const override { return {m_source.current().key, m_value}; }
    [[nodiscard]] bool hasNext() const override { return m_source.hasNext(); }
    RecordView next() override
    {
        nudge(m_source.next());
        return current();
    }

private:
    void nudge(RecordView record)
    {
        const FieldType type = m_values.fields()[m_field].type;
        const double number = fractionIn(type, m_values.payloadOf(record.value, m_field)).value_or(0);
        m_value =
            m_values.with(record.value, m_field, convertedTo(scalarTypeOf(type), number + m_share * std::abs(number)));
    }

    GroupReader &m_source;
    const RecordPart &m_values;
    int m_field;
    double m_share;
    std::string m_value;
};

} // namespace

Variation withTiesReordered(const CheckedRun &run, unsigned seed)
{
    const auto reorder = [seed, sort = run.newOrder(CodePlace::Sort), cancellation = run.cancellation,
                          dice = std::mt19937_64(seed)](GroupReader &group, qint64) mutable {
        qint64 position = 0;
        const auto drawLot = [&] { return seed == 0 ? --position : static_cast<qint64>(dice()); };
        return std::make_unique<ReorderedGroup>(group, *sort, drawLot, cancellation);
    };
    return {.alter = reorder};
}

Variation withFieldNudged(const RecordPart &values, int field, std::function<double(qint64 call)> shareOf)
{
    return {.alter = [&values, field, shareOf = std::move(shareOf)](GroupReader &group, qint64 call) {
        return std::make_unique<NudgedGroup>(group, values, field, shareOf(call));
    }};
}

bool ReduceReplay::advance()
{
    if (m_hasEnded)
        return false;
    m_output.clear();
    ++m_number;
    m_hasEnded = true;
    m_failure = javaFailureOf([this] { m_hasEnded = !makeCall(m_key, m_output); });
    if (m_failure)
        m_output.clear();
    return !m_hasEnded;
}

const CallOutput &ReduceReplay::outputOf(qint64 call)
{
    while (!m_hasEnded && m_number < call - 1 && passOverCall())
        ++m_number;
    while (m_number < call && advance()) {
    }
    return m_output;
}

const CallOutput &ReduceReplay::closingOutput()
{
    while (advance()) {
    }
    return m_output;
}

} // namespace shufflescope::checks
