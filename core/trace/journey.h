#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// A record and, in order, the records that the combiner made of it.
std::vector<RecordId> lineageOf(const Trace &trace, RecordId record);

/// A place that a record passes.
struct Waypoint {
    enum class Kind { Line, Map, Partition, Spill, Combiner, Reducer, Group };
    Kind kind = Kind::Line;
    /// The line's, task's, partition's, spill's or group's number as it is shown.
    qint64 number = 0;
    /// The step at which the record gets there.
    int step = 0;
};

/// The record's path from its line to its group, as far as the run took it.
std::vector<Waypoint> pathOf(const Trace &trace, RecordId record);

/// The first step after `step` that moves, compares or reads the record; -1 if there is none.
int nextStepOf(const Trace &trace, RecordId record, int step);

} // namespace shufflescope
