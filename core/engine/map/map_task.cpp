#include "core/engine/map/map_task.h"

#include "core/engine/counted_output.h"

namespace shufflescope {
namespace {

class MapTask final : public MapContext {
public:
    MapTask(RunContext &run, int map, MapBuffers &buffers)
        : m_run(run), m_observer(run.observer), m_map(map), m_layout(run.plan.shuffle), m_buffer(buffers.filling),
          m_spare(buffers.spare), m_code(newCode()), m_output(run, map),
          m_written(run.result && run.plan.reducers == 0 ? run.result->openPart(map) : nullptr, run.observer)
    {
    }

    MapResult run()
    {
        try {
            m_code->map(*this);
        } catch (...) {
            // The spill under way holds earlier records, so if it fails too, its error is the first.
            awaitSpill();
            throw;
        }
        awaitSpill();
        if (!m_buffer.isEmpty())
            m_output.spill(m_buffer, m_layout.spillFor(SpillCause::EndOfMap), *m_code);
        MapResult result = m_output.finish(*m_code);
        m_code->finishMap();
        m_counters[Counter::MapOutputRecords] += m_written.finish();
        m_counters[Counter::MapOutputBytes] = m_layout.outputBytes();
        result.summary.counters += m_counters;
        return result;
    }

    [[nodiscard]] bool isWatched() const override { return m_observer != nullptr; }

    void countRow() override
    {
        m_run.cancellation.throwIfRequested();
        ++m_counters[Counter::MapInputRecords];
    }

    void showRow(const ShownRow &row) override
    {
        if (m_observer)
            m_observer->rowRead(row);
    }

    void showEndOfRows() override
    {
        if (m_observer)
            m_observer->rowsEnded();
    }

    void reportProgress(qint64 bytesRead) override
    {
        m_run.progress.advance(Progress::Phase::Map, bytesRead - m_bytesReported);
        m_bytesReported = bytesRead;
    }

    void showRecord(RecordView record) override
    {
        if (m_observer)
            m_observer->emitted(record);
        m_isShown = true;
    }

    void emitRecord(const RecordView &record, const Placement &placement) override
    {
        if (m_observer) {
            if (!std::exchange(m_isShown, false))
                m_observer->emitted(record);
            m_observer->placed(placement);
        }
        if (const auto due = m_layout.add(record))
            spill(*due);
        m_buffer.add(record, placement.partition);
        ++m_counters[Counter::MapOutputRecords];
        if (m_observer)
            m_observer->buffered(m_layout.placeOf(record));
    }

    [[nodiscard]] TaskOutput &output() override { return m_written; }

private:
    [[nodiscard]] std::unique_ptr<TaskCode> newCode() const { return m_run.code.newTask({TaskName::Kind::Map, m_map}); }

    void spill(const RingLayout::Spill &due)
    {
        constexpr qint64 leastBytesWorthAThread = 64 << 10;
        awaitSpill();
        if (m_spare && due.bytesInUse >= leastBytesWorthAThread) {
            std::swap(m_buffer, *m_spare);
            m_spillThread = m_run.cores.tryStart([this, due] { m_output.spill(*m_spare, due, *newCode()); });
            if (m_spillThread)
                return;
            std::swap(m_buffer, *m_spare);
        }
        m_output.spill(m_buffer, due, *m_code);
    }

    void awaitSpill()
    {
        if (const auto thread = std::move(m_spillThread))
            thread->wait();
    }

    RunContext &m_run;
    Observer *m_observer;
    int m_map;
    RingLayout m_layout;
    RingBuffer &m_buffer;
    std::optional<RingBuffer> &m_spare;
    std::unique_ptr<TaskCode> m_code;
    Counters m_counters;
    MapOutput m_output;
    CountedOutput m_written;
    qint64 m_bytesReported = 0;
    /// The observer has seen the record that is emitted next.
    bool m_isShown = false;
    std::unique_ptr<Helper> m_spillThread;
};

} // namespace

MapResult runMapTask(RunContext &run, int map, MapBuffers &buffers)
{
    run.cancellation.throwIfRequested();
    if (run.observer)
        run.observer->mapStarted(map);
    MapResult result = MapTask(run, map, buffers).run();
    if (run.observer)
        run.observer->mapEnded();
    return result;
}

} // namespace shufflescope
