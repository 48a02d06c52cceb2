#pragma once

// The engine runs one task after another, but a cluster runs them side by side. So each task's timeline is laid on one
// clock: all maps start together, and all reducers start when the last map has ended. Each kind of event takes a fixed
// number of ticks, so a task with more to do ends later. The ticks order events; they do not measure a real machine.

#include "core/trace/trace.h"

namespace shufflescope {

/// The tick of each step.
std::vector<int> layOnClock(const Trace &trace);

/// The last step of a timeline that has happened by a tick; -1 if the task has not begun.
int stepAtTick(const Trace &trace, Timeline timeline, int tick);

/// What all tasks together have counted by a tick.
Counters countersAtTick(const Trace &trace, int tick);

} // namespace shufflescope
