#include "core/marking/tie_orders.h"

#include <algorithm>

namespace shufflescope::marking {
namespace {

class TurnedStream final : public GroupStream {
public:
    TurnedStream(GroupStream &groups, const KeyOrder &order, int turn, TieLog &log)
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
    }

    bool nextGroup() override
    {
        m_next = m_current = m_groupsBegun == 0 ? 0 : m_ends[m_groupsBegun - 1];
        if (m_groupsBegun == m_ends.size())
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

private:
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

    void turnTie(size_t from, size_t to, int turn, TieLog &log)
    {
        const std::span tie = std::span(m_records).subspan(from, to - from);
        if (std::adjacent_find(tie.begin(), tie.end(), std::not_equal_to()) == tie.end())
            return;
        log.longestTie = std::max<qsizetype>(log.longestTie, std::ssize(tie));
        std::sort(tie.begin(), tie.end());
        if (turn == tiesDescending)
            std::reverse(tie.begin(), tie.end());
        else
            std::rotate(tie.begin(), tie.begin() + turn % std::ssize(tie), tie.end());
    }

    /// Each with the size of its key. Code may rely on the value following the key directly, as in the engine's
    /// streams.
    std::vector<std::pair<std::string, size_t>> m_records;
    /// Just past each group.
    std::vector<size_t> m_ends;
    size_t m_groupsBegun = 0;
    size_t m_current = 0;
    size_t m_next = 0;
};

class CallNotingOutput final : public TaskOutput {
public:
    CallNotingOutput(TaskOutput &output, const TurnedStream &stream, std::vector<int> &calls)
        : m_output(output), m_stream(stream), m_calls(calls), m_callsBefore(calls.empty() ? 0 : calls.back() + 1)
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
    void note() { m_calls.push_back(m_callsBefore + m_stream.groupsBegun()); }

    TaskOutput &m_output;
    const TurnedStream &m_stream;
    std::vector<int> &m_calls;
    int m_callsBefore;
};

class TurningTask final : public TaskCode {
public:
    TurningTask(std::unique_ptr<TaskCode> task, int turn, TieLog &log)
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
        TurnedStream turned(groups, sortOrder(), m_turn, m_log);
        m_task->combine(turned, out);
    }

    void reduce(GroupStream &groups, TaskOutput &out) override
    {
        TurnedStream turned(groups, sortOrder(), m_turn, m_log);
        CallNotingOutput noting(out, turned, m_log.callOfLine);
        m_task->reduce(turned, noting);
    }

private:
    std::unique_ptr<TaskCode> m_task;
    int m_turn;
    TieLog &m_log;
};

class TurningJob final : public JobCode {
public:
    TurningJob(JobCode &code, int turn, TieLog &log) : m_code(code), m_plan(code.plan()), m_turn(turn), m_log(log)
    {
        m_plan.isPure = false;
        m_plan.sortIsInert = false;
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
    int m_turn;
    TieLog &m_log;
};

} // namespace

RunSummary runWithTiesTurned(JobCode &code, const RunOptions &options, int turn, TieLog &log)
{
    TurningJob turning(code, turn, log);
    return runJob(turning, options);
}

} // namespace shufflescope::marking
