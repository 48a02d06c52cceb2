#pragma once

#include "app/scene/pacing.h"

namespace shufflescope {

/// The part of an animation to show, and its pace.
struct Excerpt {
    Grain grain = Grain::Tour;
    int firstStep = 0;
    int lastStep = 0;
    double speed = 1;
    /// Steps are shown in the overview, not in their close-ups. The tour makes its own choice.
    bool overview = false;
    TourSpec tour = {};
};

Frame frameOf(const Trace &trace, const Excerpt &excerpt, int step);

/// The player's stops within the excerpt. Unless it is a whole tour, it starts with the excerpt's first step and ends
/// with its last. Requires steps of the trace, in order.
std::vector<Stop> storyboardOf(const Trace &trace, const Excerpt &excerpt);

double secondsOf(const std::vector<Stop> &storyboard);

/// One picture of a video, and the number of frames for which it stands.
struct Shot {
    Moment moment;
    int frames = 1;
};

/// Every stop gets at least one frame.
std::vector<Shot> shotsOf(const std::vector<Stop> &storyboard, double framesPerSecond);

} // namespace shufflescope
