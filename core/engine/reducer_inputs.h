#pragma once

#include "core/engine/run.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// What each reducer of a run would be fed, kept in temporary files so that it can be read any number of times.
struct ReducerInputs {
    explicit ReducerInputs(const Cancellation &cancellation) : store(blockBytes, cancellation) {}

    [[nodiscard]] int reducerCount() const { return static_cast<int>(segments.size()); }
    /// The reducer's records in merged order.
    [[nodiscard]] std::unique_ptr<RecordStream> read(int reducer) const { return store.read(segments[reducer]); }

    /// Small enough to have a reader open on each of the most reducers.
    static constexpr size_t blockBytes = 16 << 10;
    SegmentStore store;
    std::vector<Segment> segments;
    std::vector<MapSummary> maps;
};

/// Runs a job as runJob does with no observer, but stops before grouping and reducing. Throws as runJob does.
std::unique_ptr<const ReducerInputs> shuffleJob(JobCode &code, const RunOptions &options = {});

} // namespace shufflescope
