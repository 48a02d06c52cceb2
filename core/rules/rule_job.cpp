#include "core/rules/rule_job.h"

#include "core/rules/first_rows.h"
#include "core/rules/identity_reducer.h"
#include "core/rules/mapper.h"
#include "core/rules/outline.h"
#include "core/rules/partitioner.h"
#include "core/rules/range_points.h"

namespace shufflescope {
namespace {

/// Gives each record of the map code its partition, and hands it to the engine.
class PlacingSink final : public RecordSink {
public:
    PlacingSink(Partitioner partitioner, MapContext &context)
        : m_partitioner(std::move(partitioner)), m_context(context), m_isWatched(context.isWatched())
    {
    }

    void emitRecord(RecordView record) override
    {
        if (m_isWatched)
            m_context.showRecord(record);
        const Placement placement = m_partitioner.place(record);
        m_isInEngine = true;
        m_context.emitRecord(record, placement);
        m_isInEngine = false;
    }

    /// After an exception: it came from a spill.
    [[nodiscard]] bool isInEngine() const { return m_isInEngine; }

private:
    Partitioner m_partitioner;
    MapContext &m_context;
    bool m_isWatched;
    bool m_isInEngine = false;
};

} // namespace

class RuleJob::Task final : public TaskCode {
public:
    Task(const RuleJob &job, int number)
        : m_job(job), m_number(number), m_rules(job.m_compiled, job.m_cancellation, job.m_console)
    {
    }

    [[nodiscard]] const KeyOrder &sortOrder() override { return m_rules.sort; }
    [[nodiscard]] const KeyOrder &groupOrder() override { return m_rules.group; }

    void map(MapContext &context) override
    {
        constexpr qint64 rowsPerReport = 4096;
        Mapper mapper(m_rules);
        PlacingSink sink(Partitioner(m_rules, m_job.m_splitPoints), context);
        const QString &file = m_job.m_plan.splits[m_number].file;
        const auto reader = m_job.m_input->read(m_number);
        const bool isWatched = context.isWatched();
        qint64 rows = 0;
        while (const Row *row = reader->next()) {
            context.countRow();
            if (isWatched)
                context.showRow(file, reader->lineNumber(), row->line);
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
        forEach(groups, [&] {
            m_job.m_cancellation.throwIfRequested();
            m_rules.machine->combine(groups, out);
        });
    }

    void reduce(GroupStream &groups, TaskOutput &out) override
    {
        if (!m_rules.job.reduceJava.isEmpty() || (m_rules.machine && m_job.m_compiled.program->hasOwnToString())) {
            forEach(groups, [&] { m_rules.machine->reduce(groups, out); });
        } else {
            IdentityReducer identity(m_rules.job);
            forEach(groups, [&] { identity.reduce(groups, out); });
        }
    }

private:
    template <typename Code> void forEach(GroupStream &groups, const Code &code) const
    {
        while (groups.nextGroup())
            blaming(code, [&] { return QStringList{recordText(m_rules.job, groups.current())}; });
    }

    const RuleJob &m_job;
    int m_number;
    TaskRules m_rules;
};

RuleJob::RuleJob(const Job &job, const JobOptions &options)
    : m_compiled(job), m_cancellation(options.cancellation), m_console(options.console),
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
    outline.mappers.assign(m_plan.splits.size(), {.source = m_compiled.job.mapJava});
    outline.notes = notes();
    return outline;
}

RecordFields RuleJob::describe(RecordView record)
{
    return fieldsOf(m_compiled.job, record);
}

} // namespace shufflescope
