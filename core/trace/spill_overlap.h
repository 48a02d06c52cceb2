#pragma once

// On Hadoop a thread of its own sorts and writes a spill. Meanwhile map() writes on, from a new equator, until the free
// part of the ring is used up. The engine makes the map wait instead, which gives the same bytes. This puts the steps
// in Hadoop's order.

#include "core/trace/trace.h"

namespace shufflescope {

/// Moves the map's steps that fit beside each spill in among that spill's, and renumbers whatever refers to a step.
/// Each step's counters must still hold only what it adds.
void overlapSpillsWithMaps(Trace &trace);

} // namespace shufflescope
