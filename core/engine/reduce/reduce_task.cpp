#include "core/engine/reduce/reduce_task.h"

#include "core/engine/counted_output.h"
#include "core/engine/reduce/groups.h"
#include "core/engine/reduce/shuffle.h"

namespace shufflescope {
namespace {

/// Reports progress and heeds a cancellation, block by block.
class MeteredStream final : public RecordStream {
public:
    MeteredStream(RecordStream &source, RunContext &run) : m_source(source), m_run(run) {}

    Bytes nextBlock() override
    {
        m_run.cancellation.throwIfRequested();
        m_hasFailed = true;
        const Bytes block = m_source.nextBlock();
        m_hasFailed = false;
        m_run.progress.advance(Progress::Phase::Reduce, std::ssize(block));
        return block;
    }

    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

private:
    RecordStream &m_source;
    RunContext &m_run;
    bool m_hasFailed = false;
};

} // namespace

ReducerSummary runReduceTask(RunContext &run, std::span<const MapResult> maps, int reducer)
{
    if (run.observer)
        run.observer->reducerStarted(reducer);
    ReducerSummary summary;
    Counters &counters = summary.counters;
    const TaskName name = {TaskName::Kind::Reduce, reducer};
    const auto code = run.code.newTask(name);
    // A streamed merge may run on another core, so a comparator that threads cannot share needs code of its own.
    const auto mergeCode = run.streamsMerges() && !code->sortOrder().isInert() ? run.code.newTask(name) : nullptr;
    const auto merged =
        shuffle(run, maps, reducer, (mergeCode ? mergeCode : code)->sortOrder(), counters[Counter::ReduceShuffleBytes]);
    MeteredStream records(*merged, run);

    CountedOutput out(run.result ? run.result->openPart(reducer) : nullptr, run.observer);
    if (run.observer)
        run.observer->reduceCodeStarted();
    Groups groups(records, code->groupOrder(), run.observer);
    try {
        code->reduce(groups, out);
    } catch (const Error &error) {
        // Hadoop merges first, so if the rest of the merge fails too, that is the job's error.
        if (mergeCode && error.kind == Error::Kind::JobFailed && !records.hasFailed()) {
            while (!merged->nextBlock().empty()) {
            }
        }
        throw;
    }
    groups.finish();

    summary.groupsBySize = groups.groupsBySize();
    counters[Counter::ReduceInputGroups] = groups.groupCount();
    counters[Counter::ReduceInputRecords] = groups.recordCount();
    // Hadoop counts what it has read of a file only on coming to the end.
    counters[Counter::SpilledRecords] = groups.hasReadAhead() ? 0 : groups.recordCount();
    counters[Counter::ReduceOutputRecords] = out.finish();
    if (run.observer)
        run.observer->reducerEnded();
    return summary;
}

} // namespace shufflescope
