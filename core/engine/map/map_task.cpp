// A map task gives its split of the input to the job's map code. Each record that the code emits has a partition,
// which is the number of the reducer that will get it, and goes into the ring buffer. Whenever the buffer is full,
// it is sorted and written to the disk: that is a spill. When the input ends, the rest is spilled too, and all the
// spills are merged into the map's output.

#include "core/engine/map/map_task.h"

#include "core/engine/counted_output.h"
#include "core/engine/map/spills.h"

namespace shufflescope {
namespace {

/// Hadoop's MapTask. emitRecord is MapOutputBuffer.collect.
class MapTask final : public MapContext {
public:
    MapTask(RunContext &run, Observer &observer, TaskName name)
        : m_run(run), m_observer(observer), m_code(run.code.newTask(name)), m_layout(run.plan.shuffle),
          m_spills(run, observer, *m_code, name.number), m_written(run.openPart(name), observer)
    {
    }

    MapOutput run()
    {
        m_code->map(*this);
        if (m_buffer.size() > 0)
            m_spills.spill(m_buffer, m_layout.spillFor(SpillCause::EndOfMap));
        MapOutput output = m_spills.mergeAll();
        m_code->finishMap();

        m_counters[Counter::MapOutputRecords] += m_written.finish();
        m_counters[Counter::MapOutputBytes] = m_layout.outputBytes();
        output.summary.counters += m_counters;
        return output;
    }

    void emitRecord(const RecordView &record, const Placement &placement) override
    {
        if (!std::exchange(m_isShown, false))
            m_observer.emitted(record);
        m_observer.placed(placement);

        if (const auto due = m_layout.add(record))
            m_spills.spill(m_buffer, *due);
        m_buffer.add(record, placement.partition);
        ++m_counters[Counter::MapOutputRecords];
        m_observer.buffered(m_layout.placeOf(record));
    }

    void countRow() override
    {
        m_run.cancellation.throwIfRequested();
        ++m_counters[Counter::MapInputRecords];
    }

    void reportProgress(qint64 bytesRead) override
    {
        m_run.progress.advance(Progress::Phase::Map, bytesRead - std::exchange(m_bytesReported, bytesRead));
    }

    void showRecord(RecordView record) override
    {
        m_observer.emitted(record);
        m_isShown = true;
    }

    [[nodiscard]] bool isWatched() const override { return true; }
    void showRow(const ShownRow &row) override { m_observer.rowRead(row); }
    void showEndOfRows() override { m_observer.rowsEnded(); }
    [[nodiscard]] TaskOutput &output() override { return m_written; }

private:
    RunContext &m_run;
    Observer &m_observer;
    std::unique_ptr<TaskCode> m_code;
    RingLayout m_layout;
    RingBuffer m_buffer;
    Spills m_spills;
    ObservedOutput m_written;
    Counters m_counters;
    qint64 m_bytesReported = 0;
    /// The observer has seen the record that is emitted next.
    bool m_isShown = false;
};

} // namespace

MapOutput runMapTask(RunContext &run, Observer &observer, int map)
{
    run.cancellation.throwIfRequested();
    observer.mapStarted(map);
    MapOutput output = MapTask(run, observer, {TaskName::Kind::Map, map}).run();
    observer.mapEnded();
    return output;
}

} // namespace shufflescope
