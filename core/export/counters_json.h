#pragma once

#include "core/engine/counters.h"

#include <vector>

namespace shufflescope {

struct JobResult;

struct NamedCounter {
    /// "MAP_INPUT_RECORDS", or "group/name" for one of a program's own.
    QString id;
    qint64 value = 0;
};

/// A job's counters as they are exported, in Hadoop's order.
struct CounterList {
    CounterList(const Counters &counters = {});
    /// As on Hadoop, a job without reducers has no counters of the shuffle. The program's own come last.
    explicit CounterList(const JobResult &job);

    std::vector<NamedCounter> entries;
};

/// The content of counters.json.
QByteArray countersToJson(const CounterList &counters);

} // namespace shufflescope
