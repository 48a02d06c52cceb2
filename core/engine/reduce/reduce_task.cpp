#include "core/engine/reduce/reduce_task.h"

#include "core/engine/reduce/groups.h"
#include "core/engine/reduce/shuffle.h"

#include <bit>

namespace shufflescope {
namespace {

/// Reports progress and heeds a cancellation, block by block.
class MeteredStream final : public RecordStream {
public:
    MeteredStream(RecordStream &source, RunContext &run) : m_source(source), m_run(run) {}

    Bytes nextBlock() override
    {
        m_run.cancellation.throwIfRequested();
        const Bytes block = m_source.nextBlock();
        m_run.progress.advance(Progress::Phase::Reduce, std::ssize(block));
        return block;
    }

private:
    RecordStream &m_source;
    RunContext &m_run;
};

struct Output final : LineSink {
    Output(std::unique_ptr<PartWriter> writer, Observer *watcher) : part(std::move(writer)), observer(watcher) {}

    void writeLine(const OutputLine &line) override
    {
        ++lines;
        if (observer)
            observer->lineWritten(line);
        if (part)
            part->writeLine(line);
    }

    std::unique_ptr<PartWriter> part;
    Observer *observer;
    qint64 lines = 0;
};

/// The reducer of a job that has none: a line for each record, with a cell for each field.
class IdentityReducer {
public:
    explicit IdentityReducer(const Job &job)
    {
        for (const Shape *shape : {&job.key, &job.value}) {
            for (const Field &field : shape->fields) {
                m_types.push_back(field.type);
                m_cells.push_back({0, scalarTypeOf(field.type) != ScalarType::String});
            }
        }
    }

    void reduce(Groups &group, Output &out)
    {
        while (group.hasNext()) {
            const RecordView record = group.next();
            m_line.clear();
            char *const start =
                m_line.extend(record.key.size() + record.value.size() + m_types.size() * (mostNumberTextBytes + 1));
            char *end = start;
            // In a stream, the value follows the key directly.
            const char *in = record.key.data();
            for (size_t i = 0; i < m_types.size(); ++i) {
                end = writeFieldText(end, m_types[i], takeField(m_types[i], in));
                m_cells[i].end = static_cast<std::uint32_t>(end - start);
                *end++ = '\t';
            }
            out.writeLine({{start, m_cells.back().end}, m_cells});
        }
    }

private:
    std::vector<FieldType> m_types;
    std::vector<OutputCell> m_cells;
    ByteBuffer m_line;
};

void countGroup(ReducerSummary &summary, qint64 size)
{
    ++summary.counters[Counter::ReduceInputGroups];
    summary.counters[Counter::ReduceInputRecords] += size;
    const size_t bucket = std::bit_width(static_cast<quint64>(size)) - 1;
    if (bucket >= summary.groupsBySize.size())
        summary.groupsBySize.resize(bucket + 1);
    ++summary.groupsBySize[bucket];
}

} // namespace

ReducerSummary runReduceTask(RunContext &run, std::span<const MapResult> maps, int reducer, ResultSink *result)
{
    if (run.observer)
        run.observer->reducerStarted(reducer);
    ReducerSummary summary;
    const TaskCode code = run.newCode();
    // A streamed merge may run on another core, so Java there needs a machine of its own.
    const bool streamsJava = run.streamsMerges() && !code.sort.isRule();
    const auto mergeCode = streamsJava ? std::make_unique<TaskCode>(run.compiled, run.cancellation) : nullptr;
    const auto merged = shuffle(run, maps, reducer, mergeCode ? mergeCode->sort : code.sort,
                                summary.counters[Counter::ReduceShuffleBytes]);
    MeteredStream records(*merged, run);

    Output out(result ? result->openPart(reducer) : nullptr, run.observer);
    const bool isJava = !run.job.reduceJava.isEmpty() || (code.machine && run.compiled.program->hasOwnToString());
    IdentityReducer identity(run.job);
    Groups groups(run.job, records, code.group, run.observer);
    try {
        groups.forEach([&] { isJava ? code.machine->reduce(groups, out) : identity.reduce(groups, out); },
                       [&](qint64 size) { countGroup(summary, size); });
    } catch (const Error &error) {
        // Hadoop merges first, so if the rest of the merge fails too, that is the job's error.
        if (streamsJava && error.kind == Error::Kind::JobFailed && error.location.place != CodePlace::Sort) {
            while (!merged->nextBlock().empty()) {
            }
        }
        throw;
    }
    if (out.part)
        out.part->finish();

    summary.counters[Counter::SpilledRecords] = summary.counters[Counter::ReduceInputRecords];
    summary.counters[Counter::ReduceOutputRecords] = out.lines;
    if (run.observer)
        run.observer->reducerEnded();
    return summary;
}

} // namespace shufflescope
