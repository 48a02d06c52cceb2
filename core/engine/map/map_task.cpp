#include "core/engine/map/map_task.h"

#include "core/engine/map/mapper.h"
#include "core/engine/map/partitioner.h"

namespace shufflescope {
namespace {

class MapTask final : public RecordSink {
public:
    MapTask(RunContext &run, int map, MapBuffers &buffers)
        : m_run(run), m_observer(run.observer), m_map(map), m_buffer(buffers.filling), m_spare(buffers.spare),
          m_code(run.newCode()), m_partitioner(m_code, run.splitPoints), m_output(run, map)
    {
    }

    MapResult run()
    {
        try {
            mapRows();
        } catch (...) {
            // The spill under way holds earlier records, so if it fails too, its error is the first.
            awaitSpill();
            throw;
        }
        awaitSpill();
        if (!m_buffer.isEmpty())
            m_output.spill(m_buffer, SpillCause::EndOfMap, m_code);
        MapResult result = m_output.finish(m_code);
        result.summary.counters += m_counters;
        return result;
    }

    void emitRecord(RecordView record) override { collect(record); }

private:
    void collect(const RecordView &record)
    {
        if (m_observer)
            m_observer->emitted(record);
        const Placement placement = m_partitioner.place(record);
        if (m_observer)
            m_observer->placed(placement);

        if (const auto cause = m_buffer.spillCauseBefore(record)) {
            m_isSpilling = true;
            spill(*cause);
            m_isSpilling = false;
        }
        m_buffer.add(record, placement.partition);
        ++m_counters[Counter::MapOutputRecords];
        m_counters[Counter::MapOutputBytes] += std::ssize(record.key) + std::ssize(record.value);
        if (m_observer)
            m_observer->buffered(m_buffer.bytesInUse());
    }

    void mapRows()
    {
        constexpr qint64 rowsPerReport = 4096;
        Mapper mapper(m_code);
        const auto reader = m_run.input.read(m_map);
        qint64 reported = 0;
        const auto report = [&] {
            const qint64 read = reader->bytesRead();
            m_run.progress.advance(Progress::Phase::Map, read - std::exchange(reported, read));
        };
        while (const Row *row = reader->next()) {
            m_run.cancellation.throwIfRequested();
            if (m_observer)
                m_observer->rowRead(reader->lineNumber(), row->line);
            try {
                mapper.map(*row, *this);
            } catch (Error &error) {
                // A spill works on earlier records, so the row that set it off is not to blame.
                if (error.kind == Error::Kind::JobFailed && !m_isSpilling)
                    error.input = {m_run.input.splits()[m_map].file, reader->lineNumber()};
                throw;
            }
            if (++m_counters[Counter::MapInputRecords] % rowsPerReport == 0)
                report();
        }
        report();
    }

    void spill(SpillCause cause)
    {
        constexpr qint64 leastBytesWorthAThread = 64 << 10;
        awaitSpill();
        if (m_spare && m_buffer.bytesInUse() >= leastBytesWorthAThread) {
            std::swap(m_buffer, *m_spare);
            m_spillThread = m_run.cores.tryStart([this, cause] { m_output.spill(*m_spare, cause, m_run.newCode()); });
            if (m_spillThread)
                return;
            std::swap(m_buffer, *m_spare);
        }
        m_output.spill(m_buffer, cause, m_code);
    }

    void awaitSpill()
    {
        if (const auto thread = std::move(m_spillThread))
            thread->wait();
    }

    RunContext &m_run;
    Observer *m_observer;
    int m_map;
    RingBuffer &m_buffer;
    std::optional<RingBuffer> &m_spare;
    TaskCode m_code;
    Partitioner m_partitioner;
    Counters m_counters;
    MapOutput m_output;
    std::unique_ptr<Helper> m_spillThread;
    /// It stays set if the spill fails.
    bool m_isSpilling = false;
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
