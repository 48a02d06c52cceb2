#include "core/findings/replay.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/record/wire.h"

namespace shufflescope::checks {
namespace {

class TracedGroup final : public GroupReader {
public:
    TracedGroup(const Trace &trace, const std::vector<RecordId> &records) : m_trace(trace), m_records(records) {}

    [[nodiscard]] RecordView current() const override
    {
        const TracedRecord &record = m_trace.records[m_records[m_taken == 0 ? 0 : m_taken - 1]];
        return {record.key, record.value};
    }
    [[nodiscard]] bool hasNext() const override { return m_taken < m_records.size(); }
    RecordView next() override
    {
        ++m_taken;
        return current();
    }

private:
    const Trace &m_trace;
    const std::vector<RecordId> &m_records;
    size_t m_taken = 0;
};

struct LineList final : LineSink {
    void writeLine(const OutputLine &line) override { lines.append(decodeText(FieldType::Text, line.text)); }

    QStringList lines;
};

} // namespace

LinesByCall linesOf(const Trace &trace, int reducer)
{
    LinesByCall lines(trace.reducers[reducer].calls.size());
    for (const TracedOutputLine &line : trace.reducers[reducer].lines)
        lines[trace.calls[line.call].number].append(line.text);
    return lines;
}

Groups groupsOf(const Trace &trace, int reducer)
{
    Groups groups;
    for (const int call : trace.reducers[reducer].calls)
        groups.push_back(trace.calls[call].records);
    return groups;
}

LinesByCall replayReduce(const Trace &trace, const Groups &groups, snippets::Machine &machine)
{
    LinesByCall lines(groups.size());
    try {
        for (size_t call = 0; call < groups.size(); ++call) {
            TracedGroup group(trace, groups[call]);
            LineList written;
            machine.reduce(group, written);
            lines[call] = written.lines;
        }
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
    }
    return lines;
}

Message quoted(const QStringList &lines)
{
    constexpr int mostCharacters = 60;
    if (lines.isEmpty())
        return Message("Findings", "nothing");
    const QString text =
        lines.first(std::min<qsizetype>(lines.size(), mostCharacters)).join(u" / ").replace(u'\t', u' ');
    return Message("Findings", "“%1”").arg(cutShort(text, mostCharacters));
}

} // namespace shufflescope::checks
