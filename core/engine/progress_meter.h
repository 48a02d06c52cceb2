#pragma once

#include "core/engine/run.h"

#include <mutex>

namespace shufflescope {

/// Adds up what the tasks have done, on any threads, and reports it one call at a time, as Hadoop's
/// TaskReporter does.
class ProgressMeter {
public:
    explicit ProgressMeter(std::function<void(const Progress &)> report) : m_report(std::move(report)) {}

    /// The maps count the bytes of the input, and then the reducers those of the shuffle.
    void startMaps(std::span<const Split> splits);
    void startReducers(qint64 bytes);
    void advance(Progress::Phase phase, qint64 bytes);
    void finish();

private:
    std::function<void(const Progress &)> m_report;
    std::mutex m_mutex;
    qint64 m_done = 0;
    qint64 m_total = 0;
};

} // namespace shufflescope
