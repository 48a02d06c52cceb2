#pragma once

#include "app/scene/moment.h"

namespace shufflescope {

/// A frame at which playing rests, and how long it is given at normal speed.
struct Stop {
    Frame frame;
    /// The time for the cards to travel from the previous stop, and the time for which they then rest.
    double travelSeconds = 0;
    double restSeconds = 0;
    /// These two are as in Moment.
    int hops = 1;
    Sentences caption = {};

    [[nodiscard]] double seconds() const { return travelSeconds + restSeconds; }
    [[nodiscard]] Moment reachedFrom(const Frame &start, double progress) const
    {
        return {start, frame, progress, hops, caption};
    }
};

/// The stops for stepping by hand, from the first step to the last. What is new gets time to be read; repeats speed up.
/// The tour has its own: see tour.h.
std::vector<Stop> stopsOf(const Trace &trace, Grain grain);

} // namespace shufflescope
