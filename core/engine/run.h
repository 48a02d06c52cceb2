#pragma once

#include "core/base/cancellation.h"
#include "core/engine/counters.h"
#include "core/engine/observer.h"

#include <functional>
#include <memory>

namespace shufflescope {

/// Takes one task's lines, as Hadoop's RecordWriter.
class PartWriter : public LineSink {
public:
    /// Called after the last line, unless the run fails.
    virtual void finish() {}
};

/// Where a run's result goes, as Hadoop's OutputFormat.
class ResultSink {
public:
    virtual ~ResultSink() = default;
    /// Called once for every reducer, or for every map of a job without reducers, perhaps on another thread.
    virtual std::unique_ptr<PartWriter> openPart(int reducer) = 0;
    /// If not, each part is finished before the next is opened, in order.
    [[nodiscard]] virtual bool takesPartsConcurrently() const { return false; }
};

struct Progress {
    enum class Phase { Map, Merge, Reduce };
    Phase phase = Phase::Map;
    /// Both from 0 to 1.
    double ofMaps = 0;
    double ofReducers = 0;
};

struct RunOptions {
    /// Null discards the result.
    ResultSink *result = nullptr;
    /// With one, the plain code runs, on the calling thread. Without one, the engine takes its short cuts.
    Observer *observer = nullptr;
    /// 0 uses every core.
    int threads = 0;
    Cancellation cancellation = {};
    /// It is called from any thread, one call at a time.
    std::function<void(const Progress &)> progress = {};
};

struct MapSummary {
    Counters counters;
    /// The buffer's bytes in use at each spill.
    std::vector<qint64> spillBytes;
    /// In the map's final output.
    std::vector<qint64> recordsByPartition;
};

struct ReducerSummary {
    Counters counters;
    /// Entry i counts the groups of 2^i to 2^(i+1) - 1 records.
    std::vector<qint64> groupsBySize;
};

struct RunSummary {
    Counters counters;
    std::vector<MapSummary> maps;
    std::vector<ReducerSummary> reducers;
    /// What the input's reader skipped. The engine leaves this to whoever opened the input.
    std::vector<Message> notes;
};

/// Runs a job as Hadoop would. Throws Storage, Cancelled, and what the code throws. It leaves no temporary file.
RunSummary runJob(JobCode &code, const RunOptions &options = {});

} // namespace shufflescope
