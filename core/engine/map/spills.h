#pragma once

#include "core/engine/map/ring_buffer.h"
#include "core/engine/map/ring_layout.h"
#include "core/engine/run_context.h"
#include "core/engine/segment/map_output.h"

namespace shufflescope {

/// With so many spills or more, the combiner runs once more, in the map's last merge.
constexpr int fewestSpillsToCombineAgain = 3;

/// The spills of one map, and their merge: the half of Hadoop's MapOutputBuffer that works with the disk.
class Spills {
public:
    Spills(RunContext &run, Observer &observer, TaskCode &code, int map);

    /// Sorts the buffer, writes a segment for each partition and empties the buffer. Hadoop calls it sortAndSpill.
    void spill(RingBuffer &buffer, const RingLayout::Spill &due);
    /// Merges the spills into one segment for each partition. Hadoop calls it mergeParts.
    MapOutput mergeAll();

private:
    NamedSegment merge(std::span<const NamedSegment> inputs, SegmentName name, int partition, bool combines);
    NamedSegment write(RecordStream &records, SegmentName name, int partition, bool combines);
    [[nodiscard]] int spillCount() const { return static_cast<int>(m_output.summary.spillBytes.size()); }

    RunContext &m_run;
    Observer &m_observer;
    TaskCode &m_code;
    int m_map;
    MapOutput m_output;
    /// For each partition, its segments that hold records, in the order of the spills.
    std::vector<std::vector<NamedSegment>> m_spilled;
};

} // namespace shufflescope
