#pragma once

#include "app/scene/theme.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// A point in time: on the way from one step to another, in either direction.
struct Moment {
    int from = 0;
    int to = 0;
    /// From 0 to 1. At 1 the picture depends on `to` alone.
    double progress = 1;

    static Moment at(int step) { return {step, step, 1}; }
};

/// What the viewer chose. With a trace, a moment and a size, it settles the picture.
struct Look {
    Theme theme = Theme::light();
    RecordId followed = -1;
    /// By how many items the viewer has scrolled lists that don't fit, away from the action.
    int scroll = 0;
};

} // namespace shufflescope
