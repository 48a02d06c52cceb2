#pragma once

#include "app/scene/moment.h"
#include "app/scene/pacing.h"

namespace shufflescope {

/// The part of an animation to show, and its pace.
struct Excerpt {
    Grain grain = Grain::Record;
    int firstStep = 0;
    int lastStep = 0;
    double speed = 1;
};

/// The excerpt's first step, the player's stops after it, and its last step. Requires steps of the trace, in order.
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
