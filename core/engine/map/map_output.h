#pragma once

#include "core/engine/map/ring_buffer.h"
#include "core/engine/run_context.h"

namespace shufflescope {

/// What a finished map leaves for the reducers.
struct MapResult {
    MapSummary summary;
    /// In order of partition, without the empty ones. Several of one partition are the inputs of its last merge, which
    /// is left to the reader (see RunContext::streamsMerges).
    std::vector<Segment> segments;
};

/// The spills of one map, and their merge into its output. For one thread at a time, which brings its own code.
class MapOutput {
public:
    MapOutput(RunContext &run, int map);

    /// Sorts the buffer, writes a segment for each partition and empties the buffer.
    void spill(RingBuffer &buffer, const RingLayout::Spill &due, TaskCode &code);
    /// Merges the spills.
    MapResult finish(TaskCode &code);

private:
    struct Written {
        Segment segment;
        SegmentName name;
        qint64 records = 0;
    };

    std::vector<Written> mergeDownToLastPass(int partition, TaskCode &code);
    Written merge(const std::vector<Written> &inputs, SegmentName name, int partition, bool combines, TaskCode &code);
    /// Fills in `written`, whose count of records stands unless the combiner runs.
    void write(RecordStream &records, Written &written, bool combines, TaskCode &code);
    [[nodiscard]] int spillCount() const { return static_cast<int>(m_summary.spillBytes.size()); }

    RunContext &m_run;
    int m_map;
    MapSummary m_summary;
    /// For each partition, its segments that hold records, in spill order.
    std::vector<std::vector<Written>> m_spilled;
};

/// The length that a merge of these segments has.
qint64 mergedBytes(std::span<const Segment> segments);

} // namespace shufflescope
