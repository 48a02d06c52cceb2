#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// A step at which playing rests, and how long it is given at normal speed.
struct Stop {
    int step = 0;
    /// The time for the cards to travel from the previous stop, and the time for which they then rest.
    double travelSeconds = 0;
    double restSeconds = 0;
};

/// The stops at a grain, from the first step to the last. What is new gets time to be read; repeats speed up.
std::vector<Stop> stopsOf(const Trace &trace, Grain grain);

} // namespace shufflescope
