#pragma once

#include "core/engine/map/ring_layout.h"
#include "core/engine/run_context.h"
#include "core/engine/segment/map_output.h"
#include "core/engine/shortcuts/plan.h"
#include "core/engine/shortcuts/prefixed_buffer.h"

#include <mutex>

namespace shufflescope {

/// Writes the segments that Spills would. Two spills may be written at once, each by a thread with its own code.
class FastSpills {
public:
    explicit FastSpills(RunContext &run) : m_run(run), m_spilled(run.plan.reducers) {}

    /// Gives the next spill its number.
    int announce(const RingLayout::Spill &due);
    /// Writes a sorted buffer and empties it. With no `combiner`, the records are written as they are.
    void write(int spill, PrefixedBuffer &sorted, TaskCode *combiner);

    /// Whether merge() has any work, or else the spills may go to the reducers as they are.
    [[nodiscard]] bool needsMerge(const ShortCutPlan::ForOrder &shortCuts) const;
    /// These two come after all spills are written.
    void merge(TaskCode &code, const ShortCutPlan::ForOrder &shortCuts);
    MapOutput takeOutput();

    [[nodiscard]] int count() const { return static_cast<int>(m_output.summary.spillBytes.size()); }

private:
    NamedSegment writeSegment(RecordStream &records, NamedSegment segment, TaskCode *combiner);
    [[nodiscard]] bool combinesAgain() const;

    RunContext &m_run;
    /// Guards the counters and m_spilled.
    std::mutex m_mutex;
    MapOutput m_output;
    /// For each partition, its segments that hold records, in the order of the spills.
    std::vector<std::vector<NamedSegment>> m_spilled;
    bool m_hasMergedAll = false;
};

} // namespace shufflescope
