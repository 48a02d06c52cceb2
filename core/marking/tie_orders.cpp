#include "core/marking/tie_orders.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <random>

namespace shufflescope::marking {
namespace {

class TurnedStream final : public GroupStream {
public:
    TurnedStream(GroupStream &groups, const KeyOrder &order, TieOrder turn, TieLog &log)
        : m_chance(static_cast<std::uint32_t>(turn.turn))
    {
        while (groups.nextGroup()) {
            while (groups.hasNext()) {
                const RecordView record = groups.next();
                m_records.emplace_back(std::string(record.key).append(record.value), record.key.size());
            }
            m_ends.push_back(m_records.size());
        }
        size_t start = 0;
        for (size_t index = 1; index <= m_records.size(); ++index) {
            if (index == m_records.size() || !tiesWithPrevious(index, order))
                turnTie(std::exchange(start, index), index, turn, log);
        }
        if (turn.movesGroups)
            moveGroups(turn.turn);
    }

    bool nextGroup() override
    {
        m_next = m_current = m_groupsBegun == 0 ? 0 : m_ends[m_groupsBegun - 1];
        m_hasEnded = m_groupsBegun == m_ends.size();
        if (m_hasEnded)
            return false;
        ++m_groupsBegun;
        return true;
    }

    [[nodiscard]] RecordView current() const override { return recordAt(std::min(m_current, m_records.size() - 1)); }
    [[nodiscard]] bool hasNext() const override { return m_groupsBegun > 0 && m_next < m_ends[m_groupsBegun - 1]; }

    RecordView next() override
    {
        m_current = m_next++;
        return current();
    }

    [[nodiscard]] int groupsBegun() const { return static_cast<int>(m_groupsBegun); }
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

private:
    /// std::shuffle differs between libraries, and a mark must not.
    template <typename Item> void shuffle(std::span<Item> items)
    {
        for (size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[m_chance() % count]);
    }

    void moveGroups(int turn)
    {
        std::vector<size_t> groups(m_ends.size());
        std::iota(groups.rbegin(), groups.rend(), size_t(0));
        if (turn != tiesDescending)
            shuffle(std::span(groups));
        auto records = std::exchange(m_records, {});
        const std::vector<size_t> ends = std::exchange(m_ends, {});
        for (const size_t group : groups) {
            for (size_t index = group == 0 ? 0 : ends[group - 1]; index < ends[group]; ++index)
                m_records.push_back(std::move(records[index]));
            m_ends.push_back(m_records.size());
        }
    }

    [[nodiscard]] RecordView recordAt(size_t index) const
    {
        const auto &[bytes, keySize] = m_records[index];
        return {Bytes(bytes).substr(0, keySize), Bytes(bytes).substr(keySize)};
    }

    /// A comparator that never returns 0 gives the same sign both ways for a tie, and each record a group of its own.
    [[nodiscard]] bool tiesWithPrevious(size_t index, const KeyOrder &order) const
    {
        const auto isEdge = [&](size_t place) { return place == 0 || std::ranges::binary_search(m_ends, place); };
        if (isEdge(index) && !(isEdge(index - 1) && isEdge(index + 1)))
            return false;
        const Bytes a = recordAt(index - 1).key;
        const Bytes b = recordAt(index).key;
        const int forth = a == b ? 0 : order.compare(a, b);
        if (forth == 0)
            return true;
        const int back = order.compare(b, a);
        return back != 0 && (forth < 0) == (back < 0);
    }

    void turnTie(size_t from, size_t to, TieOrder order, TieLog &log)
    {
        const std::span tie = std::span(m_records).subspan(from, to - from);
        if (std::adjacent_find(tie.begin(), tie.end(), std::not_equal_to()) == tie.end())
            return;
        log.longestTie = std::max<qsizetype>(log.longestTie, std::ssize(tie));
        std::sort(tie.begin(), tie.end());
        if (order.turn == tiesDescending)
            std::reverse(tie.begin(), tie.end());
        else if (order.shuffles)
            shuffle(tie);
        else
            std::rotate(tie.begin(), tie.begin() + order.turn % std::ssize(tie), tie.end());
    }

    /// Each with the size of its key. Code may rely on the value following the key directly, as in the engine's
    /// streams.
    std::vector<std::pair<std::string, size_t>> m_records;
    /// Just past each group.
    std::vector<size_t> m_ends;
    size_t m_groupsBegun = 0;
    size_t m_current = 0;
    size_t m_next = 0;
    bool m_hasEnded = false;
    std::mt19937 m_chance;
};

class CallNotingOutput final : public TaskOutput {
public:
    CallNotingOutput(TaskOutput &output, const TurnedStream &stream, TieLog &log)
        : m_output(output), m_stream(stream), m_log(log),
          m_callsBefore(log.callOfLine.empty() ? 0 : log.callOfLine.back() + 1)
    {
    }

    void writeLine(const OutputLine &line) override
    {
        note();
        m_output.writeLine(line);
    }

    void countRecord() override
    {
        note();
        m_output.countRecord();
    }

    [[nodiscard]] bool wantsLines() const override { return m_output.wantsLines(); }
    void writeAside(const QString &file, const OutputLine &line) override { m_output.writeAside(file, line); }

private:
    void note()
    {
        m_log.callOfLine.push_back(m_callsBefore + m_stream.groupsBegun());
        m_log.writesInReduce |= !m_stream.hasEnded();
    }

    TaskOutput &m_output;
    const TurnedStream &m_stream;
    TieLog &m_log;
    int m_callsBefore;
};

class TurningTask final : public TaskCode {
public:
    TurningTask(std::unique_ptr<TaskCode> task, TieOrder turn, TieLog &log)
        : m_task(std::move(task)), m_turn(turn), m_log(log)
    {
    }

    void map(MapContext &context) override { m_task->map(context); }
    void finishMap() override { m_task->finishMap(); }
    [[nodiscard]] const KeyOrder &sortOrder() override { return m_task->sortOrder(); }
    [[nodiscard]] const KeyOrder &combineOrder() override { return m_task->combineOrder(); }
    [[nodiscard]] const KeyOrder &groupOrder() override { return m_task->groupOrder(); }

    void combine(GroupStream &groups, RecordSink &out) override
    {
        TurnedStream turned(groups, sortOrder(), {m_turn.turn, m_turn.shuffles}, m_log);
        m_task->combine(turned, out);
    }

    void reduce(GroupStream &groups, TaskOutput &out) override
    {
        TurnedStream turned(groups, sortOrder(), m_turn, m_log);
        CallNotingOutput noting(out, turned, m_log);
        m_task->reduce(turned, noting);
    }

private:
    std::unique_ptr<TaskCode> m_task;
    TieOrder m_turn;
    TieLog &m_log;
};

class TurningJob final : public JobCode {
public:
    TurningJob(JobCode &code, TieOrder turn, TieLog &log) : m_code(code), m_plan(code.plan()), m_turn(turn), m_log(log)
    {
        m_plan.isPure = false;
    }

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] JobOutline outline() override { return m_code.outline(); }
    [[nodiscard]] RecordFields describe(RecordView record) override { return m_code.describe(record); }

    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override
    {
        return std::make_unique<TurningTask>(m_code.newTask(task), m_turn, m_log);
    }

private:
    JobCode &m_code;
    JobPlan m_plan;
    TieOrder m_turn;
    TieLog &m_log;
};

std::vector<QStringList> numbersOf(const QByteArrayList &lines)
{
    static const QRegularExpression number(uR"((?<![A-Za-z\d_.])\d+(\.\d+)?)"_s);
    std::vector<QStringList> numbers;
    for (const QByteArray &line : lines) {
        numbers.emplace_back();
        for (auto matches = number.globalMatch(QString::fromUtf8(line)); matches.hasNext();)
            numbers.back().prepend(matches.next().captured());
    }
    return numbers;
}

} // namespace

RunSummary runWithTiesTurned(JobCode &code, const RunOptions &options, TieOrder order, TieLog &log)
{
    TurningJob turning(code, order, log);
    return runJob(turning, options);
}

bool haveSameScores(const QByteArrayList &lines, const QByteArrayList &others)
{
    if (lines == others || lines.size() != others.size())
        return lines == others;
    const std::vector<QStringList> own = numbersOf(lines);
    const std::vector<QStringList> theirs = numbersOf(others);
    for (qsizetype fromEnd = 0; fromEnd < own.front().size(); ++fromEnd) {
        bool isSame = true;
        bool countsLines = true;
        bool changes = false;
        for (size_t line = 0; line < own.size(); ++line) {
            const QString number = own[line].value(fromEnd);
            isSame &= !number.isEmpty() && number == theirs[line].value(fromEnd);
            countsLines &= number == QString::number(line + 1);
            changes |= number != own.front()[fromEnd];
        }
        if (isSame && !countsLines && (changes || fromEnd == 0))
            return true;
    }
    return false;
}

} // namespace shufflescope::marking
