#pragma once

// Finds the steps of a run that teach best. Each function gives -1 if the task has nothing to show, and never a
// failure.

#include "core/trace/trace.h"

#include <functional>

namespace shufflescope {

/// The earliest step with the highest score, if that is above 0.
int bestStep(const Trace &trace, Timeline steps, const std::function<int(const Step &)> &scoreOf);
int firstStep(const Trace &trace, Timeline steps, StepKind kind);

/// The tasks that the tour follows: the one that fails, or else the one that has most to show.
int leadingMap(const Trace &trace);
int leadingReducer(const Trace &trace);

/// In order: a comparison that the partitions decide, one that the first field does, one that a later field does, and
/// a turn of quicksort's cursors.
std::vector<int> sortExamples(const Trace &trace, Timeline sort);

/// The start of a merge with something to compare, one of its comparisons, and the head that is taken next.
std::vector<int> mergeExamples(const Trace &trace, Timeline steps);

/// The reduce call with a few records whose keys differ, and which a further group follows.
int exampleCall(const Trace &trace, int reducer);
/// In order: the comparisons that join and end that call's group, the call, a value, and the line that it writes.
std::vector<int> callExamples(const Trace &trace, int reducer, int call);

} // namespace shufflescope
