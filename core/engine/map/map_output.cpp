#include "core/engine/map/map_output.h"

#include "core/engine/map/buffer_sort.h"
#include "core/engine/reduce/groups.h"
#include "core/engine/segment/merge.h"

#include <deque>

namespace shufflescope {
namespace {

constexpr int fewestSpillsToCombineAgain = 3;

/// The records of some slots, in the slots' order.
class SlotRecords final : public RecordStream {
public:
    SlotRecords(const char *records, std::span<const Slot> sorted, size_t blockBytes)
        : m_records(records), m_next(sorted.begin()), m_end(sorted.end()), m_blockBytes(blockBytes)
    {
    }

    Bytes nextBlock() override
    {
        m_block.clear();
        while (m_next != m_end && m_block.size() < m_blockBytes) {
            const auto batchEnd = m_next + std::min<std::ptrdiff_t>(128, m_end - m_next);
            for (auto slot = m_next; slot != batchEnd; ++slot) {
                // Its end is a guess, which stops short of the slots, so within the buffer.
                const char *start = m_records + slot->offset;
                touch(start);
                touch(start + std::min(m_lastSize - 1, reinterpret_cast<const char *>(&*slot) - start - 1));
            }
            for (; m_next != batchEnd && m_block.size() < m_blockBytes; ++m_next) {
                const char *start = m_records + m_next->offset;
                const char *end = start;
                takeRecord(end);
                m_block.append({start, end});
                m_lastSize = end - start;
            }
        }
        return m_block.bytes();
    }

private:
    const char *m_records;
    std::span<const Slot>::iterator m_next;
    std::span<const Slot>::iterator m_end;
    size_t m_blockBytes;
    std::ptrdiff_t m_lastSize = 1;
    ByteBuffer m_block;
};

/// What a combiner emits is written as it comes: not sorted or partitioned again.
struct CombinerSink final : RecordSink {
    CombinerSink(SegmentWriter &to, Observer *watcher) : writer(to), observer(watcher) {}

    void emitRecord(RecordView record) override
    {
        ++count;
        writer.append(record);
        if (observer)
            observer->recordWritten(record);
    }

    SegmentWriter &writer;
    Observer *observer;
    qint64 count = 0;
};

/// Where Java's Collections.binarySearch puts a segment of this length.
template <typename List> auto placeByLength(List &list, qint64 bytes)
{
    qint64 low = 0;
    qint64 high = std::ssize(list) - 1;
    while (low <= high) {
        const qint64 middle = (low + high) / 2;
        if (list[middle].segment.bytes == bytes)
            return list.begin() + middle;
        if (list[middle].segment.bytes < bytes)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return list.begin() + low;
}

} // namespace

MapOutput::MapOutput(RunContext &run, int map) : m_run(run), m_map(map), m_spilled(run.plan.reducers)
{
}

void MapOutput::spill(RingBuffer &buffer, const RingLayout::Spill &due, TaskCode &code)
{
    Observer *observer = m_run.observer;
    if (observer)
        observer->spillStarted(due.cause);
    const SegmentName name = {SegmentName::Kind::Spill, spillCount()};
    m_summary.spillBytes.push_back(due.bytesInUse);

    const auto partitions = sortBuffer(buffer, code.sortOrder(), m_run, m_map);
    for (int partition = 0; partition < std::ssize(partitions); ++partition) {
        if (observer)
            observer->segmentStarted(name, partition);
        SlotRecords records(buffer.records(), partitions[partition], m_run.store.blockBytes());
        Written written = {{.partition = partition}, name, std::ssize(partitions[partition])};
        write(records, written, m_run.plan.combines && !due.bypassesRing && written.records > 0, code);
        if (observer)
            observer->segmentEnded(written.segment.bytes);
        if (!written.segment.isEmpty())
            m_spilled[partition].push_back(written);
    }
    buffer.clear();
    if (observer)
        observer->spillEnded();
}

MapResult MapOutput::finish(TaskCode &code)
{
    const bool combines = m_run.plan.combines && spillCount() >= fewestSpillsToCombineAgain;
    const bool isMerged = spillCount() != 1;
    const bool leavesMergeToReader = m_run.streamsMerges() && !combines;
    if (spillCount() > 1)
        m_run.progress.advance(Progress::Phase::Merge, 0);

    std::vector<Segment> segments;
    for (int partition = 0; partition < std::ssize(m_spilled); ++partition) {
        std::vector<Written> output = mergeDownToLastPass(partition, code);
        if (isMerged && !leavesMergeToReader)
            output = {merge(output, {SegmentName::Kind::MapOutput, m_map}, partition, combines, code)};

        const size_t first = segments.size();
        qint64 &records = m_summary.recordsByPartition.emplace_back(0);
        for (const Written &written : output) {
            records += written.records;
            if (!written.segment.isEmpty())
                segments.push_back(written.segment);
        }
        if (isMerged && leavesMergeToReader)
            m_summary.counters[Counter::SpilledRecords] += records;
        m_summary.counters[Counter::MapOutputMaterializedBytes] += mergedBytes(std::span(segments).subspan(first));
    }
    segments.shrink_to_fit();
    return {std::move(m_summary), std::move(segments)};
}

std::vector<MapOutput::Written> MapOutput::mergeDownToLastPass(int partition, TaskCode &code)
{
    std::vector<Written> spilled = std::move(m_spilled[partition]);
    const int factor = m_run.plan.shuffle.mergeFactor;
    if (spillCount() <= factor)
        return spilled;

    std::stable_sort(spilled.begin(), spilled.end(),
                     [](const Written &a, const Written &b) { return a.segment.bytes < b.segment.bytes; });
    std::deque<Written> list(spilled.begin(), spilled.end());
    // The first pass takes just enough for all later ones to be full. Hadoop counts the empty segments in here.
    const int surplus = (spillCount() - 1) % (factor - 1);
    int count = surplus == 0 ? factor : surplus + 1;
    for (int pass = 0; std::ssize(list) > count; ++pass, count = factor) {
        const std::vector<Written> inputs(list.begin(), list.begin() + count);
        list.erase(list.begin(), list.begin() + count);
        const Written merged = merge(inputs, {SegmentName::Kind::Pass, pass}, partition, false, code);
        list.insert(placeByLength(list, merged.segment.bytes), merged);
    }
    return {list.begin(), list.end()};
}

MapOutput::Written MapOutput::merge(const std::vector<Written> &inputs, SegmentName name, int partition, bool combines,
                                    TaskCode &code)
{
    Written written = {{.partition = partition}, name};
    std::vector<SegmentName> names;
    std::vector<std::unique_ptr<RecordStream>> streams;
    for (const Written &input : inputs) {
        written.records += input.records;
        names.push_back(input.name);
        streams.push_back(m_run.store.read(input.segment));
    }

    Observer *observer = m_run.observer;
    if (observer)
        observer->segmentStarted(name, partition);
    if (observer && spillCount() > 0)
        observer->mergeStarted(names);
    // A comparator must not run ahead of the combiner: it might fail or print out of turn.
    const bool goesByRecord = observer || (combines && !code.sortOrder().isInert());
    const size_t blockBytes = goesByRecord ? 1 : m_run.store.blockBytes();
    write(*mergeStreams(std::move(streams), code.sortOrder(), blockBytes, observer), written, combines, code);
    if (observer && spillCount() > 0)
        observer->mergeEnded();
    if (observer)
        observer->segmentEnded(written.segment.bytes);
    return written;
}

void MapOutput::write(RecordStream &records, Written &written, bool combines, TaskCode &code)
{
    Observer *observer = m_run.observer;
    SegmentWriter writer(m_run.store, written.segment.partition);
    if (combines) {
        CombinerSink sink(writer, observer);
        if (observer)
            observer->combinerStarted();
        Groups groups(records, code.combineOrder(), observer);
        code.combine(groups, sink);
        groups.finish();
        m_summary.counters[Counter::CombineInputRecords] += groups.recordCount();
        m_summary.counters[Counter::CombineOutputRecords] += sink.count;
        written.records = sink.count;
    } else {
        for (Bytes block; !(block = records.nextBlock()).empty();) {
            writer.append(block);
            for (const char *in = block.data(); observer && in != block.data() + block.size();)
                observer->recordWritten(takeRecord(in));
        }
    }
    written.segment = writer.finish();
    m_summary.counters[Counter::SpilledRecords] += written.records;
}

qint64 mergedBytes(std::span<const Segment> segments)
{
    qint64 bytes = emptySegmentBytes;
    for (const Segment &segment : segments)
        bytes += segment.bytes - emptySegmentBytes;
    return bytes;
}

} // namespace shufflescope
