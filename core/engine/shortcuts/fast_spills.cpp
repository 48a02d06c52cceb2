#include "core/engine/shortcuts/fast_spills.h"

#include "core/engine/map/merge_passes.h"
#include "core/engine/map/spills.h"
#include "core/engine/segment/groups.h"
#include "core/engine/shortcuts/prefix_merge.h"

namespace shufflescope {
namespace {

struct CountingWriter final : RecordSink {
    explicit CountingWriter(SegmentWriter &to) : writer(to) {}

    void emitRecord(RecordView record) override
    {
        writer.append(record);
        ++count;
    }

    SegmentWriter &writer;
    qint64 count = 0;
};

} // namespace

int FastSpills::announce(const RingLayout::Spill &due)
{
    m_output.summary.spillBytes.push_back(due.bytesInUse);
    return count() - 1;
}

void FastSpills::write(int spill, PrefixedBuffer &sorted, TaskCode *combiner)
{
    for (int partition = 0; partition < m_run.plan.reducers; ++partition) {
        const std::span<const PrefixedEntry> entries = sorted.entriesOf(partition);
        if (entries.empty())
            continue;
        const NamedSegment written =
            writeSegment(*sorted.read(entries, m_run.store.blockBytes()),
                         {{.partition = partition}, {SegmentName::Kind::Spill, spill}, std::ssize(entries)}, combiner);
        if (written.segment.isEmpty())
            continue;
        // The next spill may have overtaken this one.
        const std::scoped_lock lock(m_mutex);
        std::vector<NamedSegment> &segments = m_spilled[partition];
        const auto isEarlier = [&](const NamedSegment &other) { return other.name.number < spill; };
        segments.insert(std::partition_point(segments.begin(), segments.end(), isEarlier), written);
    }
    sorted.clear();
}

bool FastSpills::combinesAgain() const
{
    return m_run.plan.combines && count() >= fewestSpillsToCombineAgain;
}

bool FastSpills::needsMerge(const ShortCutPlan::ForOrder &shortCuts) const
{
    return count() > 1 && (count() > m_run.plan.shuffle.mergeFactor || combinesAgain() || !shortCuts.streamsMerges);
}

void FastSpills::merge(TaskCode &code, const ShortCutPlan::ForOrder &shortCuts)
{
    m_hasMergedAll = combinesAgain() || !shortCuts.streamsMerges;
    for (int partition = 0; partition < m_run.plan.reducers; ++partition) {
        const auto mergeInto = [&](std::span<const NamedSegment> inputs, SegmentName name, TaskCode *combiner) {
            NamedSegment merged = {{.partition = partition}, name};
            std::vector<Segment> segments;
            for (const NamedSegment &input : inputs) {
                merged.records += input.records;
                segments.push_back(input.segment);
            }
            // A comparator that might fail or print must not run ahead of the combiner.
            const size_t blockBytes = combiner && !shortCuts.asksFreely ? 1 : m_run.store.blockBytes();
            return writeSegment(*mergeByPrefix(m_run.store, segments, code.sortOrder(), blockBytes), merged, combiner);
        };
        code.renewSortOrder();
        std::vector<NamedSegment> &segments = m_spilled[partition];
        segments = mergeDownToLastPass(
            std::move(segments), count(), m_run.plan.shuffle.mergeFactor,
            [&](std::span<const NamedSegment> inputs, SegmentName name) { return mergeInto(inputs, name, nullptr); });
        if (m_hasMergedAll)
            segments = {mergeInto(segments, {SegmentName::Kind::MapOutput}, combinesAgain() ? &code : nullptr)};
    }
}

MapOutput FastSpills::takeOutput()
{
    for (const std::vector<NamedSegment> &segments : m_spilled) {
        m_output.addPartition(segments);
        // Hadoop would have written them once more, in the merge that is left to the reducer.
        if (count() > 1 && !m_hasMergedAll)
            m_output.summary.counters[Counter::SpilledRecords] += m_output.summary.recordsByPartition.back();
    }
    m_output.segments.shrink_to_fit();
    return std::move(m_output);
}

/// Fills in `segment`, whose count of records stands unless the combiner runs.
NamedSegment FastSpills::writeSegment(RecordStream &records, NamedSegment segment, TaskCode *combiner)
{
    Counters counters;
    if (combiner) {
        SegmentWriter writer(m_run.store, segment.segment.partition);
        CountingWriter out(writer);
        Groups groups(records, combiner->combineOrder());
        combiner->combine(groups, out);
        groups.endGroup();
        segment.segment = writer.finish();
        counters[Counter::CombineInputRecords] = groups.recordCount();
        counters[Counter::CombineOutputRecords] = segment.records = out.count;
    } else {
        segment.segment = m_run.store.write(records, segment.segment.partition);
    }
    counters[Counter::SpilledRecords] = segment.records;
    const std::scoped_lock lock(m_mutex);
    m_output.summary.counters += counters;
    return segment;
}

} // namespace shufflescope
