#include "core/marking/tie_orders.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace shufflescope::marking {
namespace {

/// What the tasks of one reordered job share.
struct ReorderedRun {
    const Reordering &reordering;
    int job = 0;
    TieLog &log;
    int stretches = 0;
};

/// FNV-1a. qHash differs between machines, and a mark must not.
quint64 idOfTie(const Tie &tie)
{
    constexpr quint64 prime = 0x100000001B3;
    quint64 hash = 0xCBF29CE484222325 + 3 * tie.job + static_cast<int>(tie.kind);
    for (const int item : tie.ascending) {
        for (const char byte : tie.items[item])
            hash = (hash ^ static_cast<uchar>(byte)) * prime;
    }
    return hash;
}

class ReorderedStream final : public GroupStream {
public:
    ReorderedStream(GroupStream &groups, const KeyOrder &order, Tie::Kind kind, ReorderedRun &run) : m_run(run)
    {
        while (groups.nextGroup()) {
            while (groups.hasNext()) {
                const RecordView record = groups.next();
                m_records.push_back({QByteArray(record.key.data(), std::ssize(record.key))
                                         .append(record.value.data(), std::ssize(record.value)),
                                     record.key.size()});
            }
            m_ends.push_back(m_records.size());
        }
        const bool isReducer = kind == Tie::Kind::InReducer;
        const bool hasFreeGroups = isReducer && run.reordering.jobsWithFreeGroups.contains(run.job);
        m_splitsGroups = hasFreeGroups && run.reordering.splitsFreeGroups;
        arrangeTies(order, kind);
        if (m_splitsGroups)
            splitGroups();
        if (isReducer)
            run.log.mostGroups = std::max(run.log.mostGroups, static_cast<int>(m_ends.size()));
        if (hasFreeGroups)
            moveGroups();
        if (isReducer && run.reordering.repeat != Reordering::Repeat::No && run.reordering.repeatingJob == run.job)
            repeatRecords();
    }

    bool nextGroup() override
    {
        m_next = m_current = startOf(m_groupsBegun);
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

    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

    /// For what is written now. Its call counts from this task's first.
    [[nodiscard]] LineOrigin origin() const
    {
        const int call = static_cast<int>(m_groupsBegun);
        if (m_hasEnded || m_groupsBegun == 0)
            return {call, m_hasEnded ? m_cleanupStretch : m_setupStretch};
        const Place &place = m_places[std::min(m_current, m_places.size() - 1)];
        return {call, place.stretch, place.offset + 1};
    }

private:
    /// Code may rely on the value following the key directly, as in the engine's streams.
    struct StoredRecord {
        QByteArray bytes;
        size_t keySize = 0;
    };
    struct Place {
        int stretch = noStretch;
        int offset = 0;
    };

    [[nodiscard]] size_t startOf(size_t group) const { return group == 0 ? 0 : m_ends[group - 1]; }
    [[nodiscard]] bool isEdge(size_t index) const { return index == 0 || std::ranges::binary_search(m_ends, index); }

    [[nodiscard]] RecordView recordAt(size_t index) const
    {
        const auto &[bytes, keySize] = m_records[index];
        const Bytes all(bytes.constData(), bytes.size());
        return {all.substr(0, keySize), all.substr(keySize)};
    }

    /// A comparator that never returns 0 gives the same sign both ways for a tie, and each record a group of its own.
    [[nodiscard]] bool tiesWithPrevious(size_t index, const KeyOrder &order) const
    {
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

    void arrangeTies(const KeyOrder &order, Tie::Kind kind)
    {
        const auto newStretch = [&] { return kind == Tie::Kind::InReducer ? m_run.stretches++ : noStretch; };
        m_setupStretch = newStretch();
        Place place;
        for (size_t start = 0, end = 1; start < m_records.size(); start = end++) {
            while (end < m_records.size() && tiesWithPrevious(end, order))
                ++end;
            if (isEdge(start))
                place = {newStretch()};
            arrangeTie(std::span(m_records).subspan(start, end - start),
                       {kind, m_run.job, place.stretch, place.offset});
            for (; m_places.size() < end; ++place.offset)
                m_places.push_back(place);
        }
        m_cleanupStretch = newStretch();
    }

    void arrangeTie(std::span<StoredRecord> records, Tie tie)
    {
        std::ranges::sort(records, std::less(), &StoredRecord::bytes);
        if (m_splitsGroups || records.front().bytes == records.back().bytes)
            return;
        m_run.log.longestTie = std::max<qsizetype>(m_run.log.longestTie, std::ssize(records));
        std::vector<StoredRecord> different;
        for (const StoredRecord &record : records) {
            if (different.empty() || different.back().bytes != record.bytes) {
                different.push_back(record);
                tie.items += record.bytes;
            }
            tie.ascending.push_back(static_cast<int>(different.size()) - 1);
        }
        tie.id = idOfTie(tie);
        std::ranges::transform(m_run.reordering.arrange(tie), records.begin(),
                               [&](int item) { return different[item]; });
    }

    void moveGroups()
    {
        Tie tie{Tie::Kind::OfGroups, m_run.job};
        for (size_t group = 0; group < m_ends.size(); ++group) {
            QByteArrayList records;
            for (size_t index = startOf(group); index < m_ends[group]; ++index)
                records += m_records[index].bytes;
            std::sort(records.begin(), records.end());
            tie.items += records.join();
            tie.ascending.push_back(static_cast<int>(group));
        }
        if (tie.items.isEmpty())
            return;
        tie.id = idOfTie(tie);
        std::vector<StoredRecord> records;
        std::vector<size_t> ends;
        for (const int group : m_run.reordering.arrange(tie)) {
            for (size_t index = startOf(group); index < m_ends[group]; ++index)
                records.push_back(m_records[index]);
            ends.push_back(records.size());
        }
        m_records = std::move(records);
        m_ends = std::move(ends);
    }

    void repeatRecords()
    {
        for (const StoredRecord &record : std::exchange(m_records, {}))
            m_records.insert(m_records.end(), 2, record);
        for (size_t &end : m_ends)
            end *= 2;
        if (m_run.reordering.repeat == Reordering::Repeat::AsOwnGroups)
            splitGroups();
    }

    void splitGroups()
    {
        m_ends.resize(m_records.size());
        std::iota(m_ends.begin(), m_ends.end(), size_t(1));
    }

    ReorderedRun &m_run;
    std::vector<StoredRecord> m_records;
    /// One for each record. They tell nothing once groups have been moved or records repeated.
    std::vector<Place> m_places;
    /// Just past each group.
    std::vector<size_t> m_ends;
    int m_setupStretch = noStretch;
    int m_cleanupStretch = noStretch;
    size_t m_groupsBegun = 0;
    size_t m_current = 0;
    size_t m_next = 0;
    bool m_hasEnded = false;
    bool m_splitsGroups = false;
};

class OriginNotingOutput final : public TaskOutput {
public:
    OriginNotingOutput(TaskOutput &output, const ReorderedStream &stream, TieLog &log)
        : m_output(output), m_stream(stream), m_log(log),
          m_callsBefore(log.origins.empty() ? 0 : log.origins.back().call + 1)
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
        m_log.origins.emplace_back(m_stream.origin()).call += m_callsBefore;
        m_log.writesInReduce |= !m_stream.hasEnded();
    }

    TaskOutput &m_output;
    const ReorderedStream &m_stream;
    TieLog &m_log;
    int m_callsBefore;
};

/// Notes how many rows a map had read when it first wrote.
class FirstWriteNoter final : public MapContext, private TaskOutput {
public:
    explicit FirstWriteNoter(MapContext &context) : m_context(context) {}

    [[nodiscard]] bool heldRecords() const { return m_rows > 1 && m_rowsAtFirstWrite == m_rows; }

    [[nodiscard]] bool isWatched() const override { return m_context.isWatched(); }
    void showRow(const ShownRow &row) override { m_context.showRow(row); }
    void showEndOfRows() override { m_context.showEndOfRows(); }
    void reportProgress(qint64 bytesRead) override { m_context.reportProgress(bytesRead); }
    void showRecord(RecordView record) override { m_context.showRecord(record); }
    [[nodiscard]] TaskOutput &output() override { return *this; }

    void countRow() override
    {
        ++m_rows;
        m_context.countRow();
    }

    void emitRecord(const RecordView &record, const Placement &placement) override
    {
        noted().emitRecord(record, placement);
    }

private:
    void writeLine(const OutputLine &line) override { noted().output().writeLine(line); }
    void countRecord() override { noted().output().countRecord(); }
    [[nodiscard]] bool wantsLines() const override { return m_context.output().wantsLines(); }
    void writeAside(const QString &file, const OutputLine &line) override { m_context.output().writeAside(file, line); }

    MapContext &noted()
    {
        m_rowsAtFirstWrite = m_rowsAtFirstWrite.value_or(m_rows);
        return m_context;
    }

    MapContext &m_context;
    qint64 m_rows = 0;
    std::optional<qint64> m_rowsAtFirstWrite;
};

class ReorderingTask final : public TaskCode {
public:
    ReorderingTask(std::unique_ptr<TaskCode> task, ReorderedRun &run) : m_task(std::move(task)), m_run(run) {}

    void map(MapContext &context) override
    {
        FirstWriteNoter noter(context);
        m_task->map(noter);
        m_run.log.mapHoldsRecords |= noter.heldRecords();
    }

    void finishMap() override { m_task->finishMap(); }
    [[nodiscard]] const KeyOrder &sortOrder() override { return m_task->sortOrder(); }
    void renewSortOrder() override { m_task->renewSortOrder(); }
    [[nodiscard]] const KeyOrder &combineOrder() override { return m_task->combineOrder(); }
    [[nodiscard]] const KeyOrder &groupOrder() override { return m_task->groupOrder(); }

    void combine(GroupStream &groups, RecordSink &out) override
    {
        ReorderedStream reordered(groups, sortOrder(), Tie::Kind::InCombiner, m_run);
        m_task->combine(reordered, out);
    }

    void reduce(GroupStream &groups, TaskOutput &out) override
    {
        ReorderedStream reordered(groups, sortOrder(), Tie::Kind::InReducer, m_run);
        OriginNotingOutput noting(out, reordered, m_run.log);
        m_task->reduce(reordered, noting);
    }

private:
    std::unique_ptr<TaskCode> m_task;
    ReorderedRun &m_run;
};

class ReorderingJob final : public JobCode {
public:
    ReorderingJob(JobCode &code, ReorderedRun &run) : m_code(code), m_plan(code.plan()), m_run(run)
    {
        m_plan.isPure = false;
        m_plan.combines = m_plan.combines && !run.reordering.skipsCombiners;
    }

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] JobOutline outline() override { return m_code.outline(); }
    [[nodiscard]] RecordFields describe(RecordView record) override { return m_code.describe(record); }

    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override
    {
        return std::make_unique<ReorderingTask>(m_code.newTask(task), m_run);
    }

private:
    JobCode &m_code;
    JobPlan m_plan;
    ReorderedRun &m_run;
};

} // namespace

Arranger turnedBy(int places)
{
    return [places](const Tie &tie) {
        Arrangement order = tie.ascending;
        std::rotate(order.begin(), order.begin() + places % std::ssize(order), order.end());
        return order;
    };
}

Arranger descending()
{
    return [](const Tie &tie) { return Arrangement(tie.ascending.rbegin(), tie.ascending.rend()); };
}

Arranger shuffled(int seed)
{
    return [seed](const Tie &tie) {
        // std::shuffle differs between libraries.
        std::mt19937_64 chance(tie.id + seed);
        Arrangement order = tie.ascending;
        for (size_t count = order.size(); count > 1; --count)
            std::swap(order[count - 1], order[chance() % count]);
        return order;
    };
}

Arranger commonTieBreak(int number)
{
    return [number](const Tie &tie) {
        std::vector<std::pair<double, QByteArray>> keys;
        for (const QByteArray &item : tie.items)
            keys.push_back(sortKeyOfField(item, number / 2));
        Arrangement order = tie.ascending;
        std::ranges::stable_sort(order,
                                 [&](int a, int b) { return number % 2 == 0 ? keys[a] < keys[b] : keys[b] < keys[a]; });
        return order;
    };
}

RunSummary runReordered(JobCode &code, const RunOptions &options, const Reordering &reordering, int job, TieLog &log)
{
    ReorderedRun run{reordering, job, log};
    ReorderingJob reorderingJob(code, run);
    return runJob(reorderingJob, options);
}

} // namespace shufflescope::marking
