// A spill sorts the ring buffer by partition and key, and writes it to the disk as one segment for each partition.
// A map with much output spills several times, but a reducer wants just one sorted segment from it. So at the end,
// the segments of each partition are merged:
//
//     spill 0:   | P0 | P1 | P2 |
//     spill 1:   | P0 | P1 | P2 |
//                  ↓    ↓    ↓
//     output:    | P0 | P1 | P2 |
//
// If the job has a combiner, the sorted records pass through it on their way to the disk, so that fewer are written.

#include "core/engine/map/spills.h"

#include "core/engine/map/merge_passes.h"
#include "core/engine/segment/merge.h"
#include "core/engine/segment/observed_groups.h"

namespace shufflescope {
namespace {

/// The records in some slots of the sorted buffer, as Hadoop's MRResultIterator.
class BufferedRecords final : public RecordStream {
public:
    BufferedRecords(const RingBuffer &buffer, int begin, int end) : m_buffer(buffer), m_slot(begin), m_end(end) {}

    Bytes nextBlock() override
    {
        m_record.clear();
        if (m_slot < m_end)
            appendRecord(m_record, m_buffer.recordIn(m_slot++));
        return m_record.bytes();
    }

private:
    const RingBuffer &m_buffer;
    int m_slot;
    int m_end;
    ByteBuffer m_record;
};

/// Writes records as they come, as Hadoop's CombineOutputCollector. So what a combiner emits is not sorted again.
struct ObservedWriter final : RecordSink {
    ObservedWriter(SegmentStore &store, int partition, Observer &told) : writer(store, partition), observer(told) {}

    void emitRecord(RecordView record) override
    {
        writer.append(record);
        ++count;
        observer.recordWritten(record);
    }

    SegmentWriter writer;
    Observer &observer;
    qint64 count = 0;
};

} // namespace

Spills::Spills(RunContext &run, Observer &observer, TaskCode &code, int map)
    : m_run(run), m_observer(observer), m_code(code), m_map(map), m_spilled(run.plan.reducers)
{
}

void Spills::spill(RingBuffer &buffer, const RingLayout::Spill &due)
{
    m_observer.spillStarted(due.cause);
    const SegmentName name = {SegmentName::Kind::Spill, spillCount()};
    m_output.summary.spillBytes.push_back(due.bytesInUse);

    buffer.sort(m_code.sortOrder(), m_observer, m_run.cancellation);

    int end = 0;
    for (int partition = 0; partition < m_run.plan.reducers; ++partition) {
        const int begin = end;
        while (end < buffer.size() && buffer.partitionIn(end) == partition)
            ++end;
        BufferedRecords records(buffer, begin, end);
        const bool combines = m_run.plan.combines && end > begin && !due.bypassesRing;

        m_observer.segmentStarted(name, partition);
        const NamedSegment written = write(records, name, partition, combines);
        m_observer.segmentEnded(written.segment.bytes);
        if (!written.segment.isEmpty())
            m_spilled[partition].push_back(written);
    }
    buffer.clear();
    m_observer.spillEnded();
}

MapOutput Spills::mergeAll()
{
    if (spillCount() > 1)
        m_run.progress.advance(Progress::Phase::Merge, 0);
    const bool combines = m_run.plan.combines && spillCount() >= fewestSpillsToCombineAgain;

    for (int partition = 0; partition < m_run.plan.reducers; ++partition) {
        std::vector<NamedSegment> segments = std::move(m_spilled[partition]);
        if (spillCount() > 1)
            m_code.renewSortOrder();
        // A single spill is the map's output as it stands.
        if (spillCount() != 1) {
            const auto mergePass = [&](std::span<const NamedSegment> inputs, SegmentName name) {
                return merge(inputs, name, partition, false);
            };
            segments = mergeDownToLastPass(segments, spillCount(), m_run.plan.shuffle.mergeFactor, mergePass);
            segments = {merge(segments, {SegmentName::Kind::MapOutput, m_map}, partition, combines)};
        }
        m_output.addPartition(segments);
    }
    return std::move(m_output);
}

NamedSegment Spills::merge(std::span<const NamedSegment> inputs, SegmentName name, int partition, bool combines)
{
    std::vector<SegmentName> names;
    std::vector<Segment> segments;
    for (const NamedSegment &input : inputs) {
        names.push_back(input.name);
        segments.push_back(input.segment);
    }

    // A map that has emitted nothing writes its empty segments without a merge.
    const bool isMerge = spillCount() > 0;
    m_observer.segmentStarted(name, partition);
    if (isMerge)
        m_observer.mergeStarted(names);
    const auto merged = mergePlainly(m_run.store, segments, m_code.sortOrder(), m_observer);
    const NamedSegment written = write(*merged, name, partition, combines);
    if (isMerge)
        m_observer.mergeEnded();
    m_observer.segmentEnded(written.segment.bytes);
    return written;
}

NamedSegment Spills::write(RecordStream &records, SegmentName name, int partition, bool combines)
{
    Counters &counters = m_output.summary.counters;
    ObservedWriter out(m_run.store, partition, m_observer);
    if (combines) {
        m_observer.combinerStarted();
        ObservedGroups groups(records, m_code.combineOrder(), m_observer);
        m_code.combine(groups, out);
        groups.endGroup();
        counters[Counter::CombineInputRecords] += groups.counts().recordCount();
        counters[Counter::CombineOutputRecords] += out.count;
    } else {
        for (RecordCursor cursor(records); cursor.advance();)
            out.emitRecord(cursor.record());
    }
    counters[Counter::SpilledRecords] += out.count;
    return {out.writer.finish(), name, out.count};
}

} // namespace shufflescope
