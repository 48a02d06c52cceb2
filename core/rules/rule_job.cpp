#include "core/rules/rule_job.h"

#include "core/rules/first_rows.h"
#include "core/rules/identity_reducer.h"
#include "core/rules/mapper.h"
#include "core/rules/outline.h"
#include "core/rules/partitioner.h"
#include "core/rules/range_points.h"
#include "core/rules/watched_reduce.h"

namespace shufflescope {
namespace {

/// Stands between the code, which emits a record's listed fields, and the engine, which holds the bytes that Hadoop
/// would. They differ only if a pasted class has a write of its own.
class Storer {
public:
    /// With no machine, records stay as they are. `lastListed` is told the fields of each that does not.
    Storer(snippets::Machine *machine, std::optional<RecordView> *lastListed)
        : m_machine(machine), m_lastListed(lastListed)
    {
    }

    /// The result lasts until the next call.
    const RecordView &stored(const RecordView &listed) { return m_machine ? storedByJava(listed) : listed; }

private:
    Q_NEVER_INLINE const RecordView &storedByJava(const RecordView &listed)
    {
        m_stored = m_machine->store(listed);
        if (m_lastListed)
            *m_lastListed = listed;
        return m_view = {m_stored.key, m_stored.value};
    }

    snippets::Machine *m_machine;
    std::optional<RecordView> *m_lastListed;
    snippets::StoredRecord m_stored;
    RecordView m_view;
};

class StoringSink final : public RecordSink {
public:
    StoringSink(Storer storer, RecordSink &out) : m_storer(std::move(storer)), m_out(out) {}
    void emitRecord(RecordView record) override { m_out.emitRecord(m_storer.stored(record)); }

private:
    Storer m_storer;
    RecordSink &m_out;
};

/// Gives each record of the map code its partition, and hands it to the engine.
class PlacingSink final : public RecordSink {
public:
    /// `watchedMap` is the machine of the map code, if its line is to be shown.
    PlacingSink(Partitioner partitioner, Storer storer, MapContext &context, const snippets::Machine *watchedMap)
        : m_partitioner(std::move(partitioner)), m_storer(std::move(storer)), m_context(context),
          m_watchedMap(watchedMap), m_isWatched(context.isWatched())
    {
    }

    Q_ALWAYS_INLINE void emitRecord(RecordView record) override
    {
        const RecordView &stored = m_storer.stored(record);
        if (m_isWatched)
            show(stored);
        const Placement placement = m_partitioner.place(record);
        m_isInEngine = true;
        m_context.emitRecord(stored, placement);
        m_isInEngine = false;
    }

    /// After an exception: it came from a spill.
    [[nodiscard]] bool isInEngine() const { return m_isInEngine; }

private:
    void show(RecordView record)
    {
        if (m_watchedMap)
            m_context.output().showCode({m_watchedMap->runningLine()});
        m_context.showRecord(record);
    }

    Partitioner m_partitioner;
    Storer m_storer;
    MapContext &m_context;
    const snippets::Machine *m_watchedMap;
    bool m_isWatched;
    bool m_isInEngine = false;
};

} // namespace

class RuleJob::Task final : public TaskCode {
public:
    Task(RuleJob &job, int number)
        : m_job(job), m_number(number), m_rules(job.m_compiled, job.m_cancellation, job.m_console,
                                                job.m_storesOwnBytes ? RecordBytes::AsStored : RecordBytes::AsListed)
    {
    }

    [[nodiscard]] const KeyOrder &sortOrder() override { return m_rules.sort; }
    [[nodiscard]] const KeyOrder &combineOrder() override { return m_rules.combine; }
    [[nodiscard]] const KeyOrder &groupOrder() override { return m_rules.group; }

    void renewSortOrder() override
    {
        if (m_rules.machine)
            m_rules.machine->renewSortComparator();
    }

    void map(MapContext &context) override
    {
        constexpr qint64 rowsPerReport = 4096;
        TaskOutput *watcher = context.output().wantsCode() ? &context.output() : nullptr;
        if (m_rules.machine && watcher)
            m_rules.machine->watchVariables();
        if (m_rules.machine)
            m_rules.machine->start();
        Mapper mapper(m_rules);
        // Split points are listed fields, so they need a comparator that takes those.
        std::optional<TaskRules> forRanges;
        if (m_job.m_storesOwnBytes && !m_job.m_splitPoints.empty())
            forRanges.emplace(m_job.m_compiled, m_job.m_cancellation);
        PlacingSink sink(Partitioner(forRanges ? *forRanges : m_rules, m_job.m_splitPoints, watcher), newStorer(),
                         context, watcher && !m_rules.job.mapJava.isEmpty() ? m_rules.machine.get() : nullptr);
        const QString &file = m_job.m_plan.splits[m_number].file;
        const auto reader = m_job.m_input->read(m_number);
        const bool isWatched = context.isWatched();
        qint64 rows = 0;
        while (const Row *row = reader->next()) {
            context.countRow();
            if (isWatched)
                context.showRow({file, reader->lineNumber(), row->line, QString::number(reader->offset())});
            try {
                mapper.map(*row, sink);
            } catch (Error &error) {
                // A spill works on earlier records, so the row that set it off is not to blame.
                if (error.kind == Error::Kind::JobFailed && !sink.isInEngine())
                    error.input = {file, reader->lineNumber()};
                throw;
            }
            if (++rows % rowsPerReport == 0)
                context.reportProgress(reader->bytesRead());
        }
        context.reportProgress(reader->bytesRead());
    }

    void combine(GroupStream &groups, RecordSink &out) override
    {
        StoringSink sink(newStorer(), out);
        m_rules.machine->startCombiner();
        forEach(groups, [&] {
            m_job.m_cancellation.throwIfRequested();
            m_rules.machine->combine(groups, sink);
        });
    }

    void reduce(GroupStream &groups, TaskOutput &out) override
    {
        if (!m_rules.job.reduceJava.isEmpty() && out.wantsCode()) {
            WatchedReduce watched(*m_rules.machine, groups, out);
            forEach(groups, [&] { m_rules.machine->reduce(watched, watched); });
        } else if (!m_rules.job.reduceJava.isEmpty() || m_job.m_compiled.storesItself() ||
                   (m_rules.machine && m_job.m_compiled.program->hasOwnToString())) {
            forEach(groups, [&] { m_rules.machine->reduce(groups, out); });
        } else {
            IdentityReducer identity(m_rules.job);
            forEach(groups, [&] { identity.reduce(groups, out); });
        }
    }

private:
    [[nodiscard]] Storer newStorer() const
    {
        return {m_job.m_storesOwnBytes ? m_rules.machine.get() : nullptr,
                m_job.m_isWatched ? &m_job.m_lastListed : nullptr};
    }

    template <typename Code> void forEach(GroupStream &groups, const Code &code) const
    {
        const auto recordInHand = [&] {
            const RecordView record = groups.current();
            snippets::Machine *machine = m_rules.machine.get();
            return QStringList{
                machine ? tupleText(machine->textsOf(record.key, true) + machine->textsOf(record.value, false))
                        : recordText(m_rules.job, record)};
        };
        while (groups.nextGroup())
            blaming(code, recordInHand);
    }

    RuleJob &m_job;
    int m_number;
    TaskRules m_rules;
};

RuleJob::RuleJob(const Job &job, const JobOptions &options, RecordBytes bytes)
    : m_compiled(job), m_storesOwnBytes(bytes == RecordBytes::AsStored && m_compiled.storesItself()),
      m_isWatched(options.observer != nullptr), m_cancellation(options.cancellation), m_console(options.console),
      m_input(openInput(job.input, m_cancellation))
{
    if (options.rowLimit > 0)
        m_input = firstRows(std::move(m_input), options.rowLimit, m_cancellation);
    m_splitPoints = chooseSplitPoints(m_compiled, *m_input, m_cancellation);
    m_plan = planOf(m_compiled);
    m_plan.splits = m_input->splits();
}

std::unique_ptr<TaskCode> RuleJob::newTask(TaskName task)
{
    return std::make_unique<Task>(*this, task.number);
}

JobOutline RuleJob::outline()
{
    JobOutline outline = outlineOf(m_compiled, m_splitPoints);
    outline.mappers.assign(m_plan.splits.size(), snippetAt(m_compiled, CodePlace::Map));
    outline.notes = notes();
    return outline;
}

RecordFields RuleJob::describe(RecordView record)
{
    return fieldsOf(m_compiled.job, m_lastListed.value_or(record));
}

} // namespace shufflescope
