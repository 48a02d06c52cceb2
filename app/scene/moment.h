#pragma once

#include "app/scene/theme.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// After a step that decides on a swap, the cards change places in this share of the way to the next.
/// Until they have, the verdict and its narration stay.
constexpr double swapShare = 0.75;

/// A point in time: on the way from one step to another, in either direction.
struct Moment {
    int from = 0;
    int to = 0;
    /// From 0 to 1. At 1 the picture depends on `to` alone.
    double progress = 1;

    static Moment at(int step) { return {step, step, 1}; }

    /// The step whose narration applies.
    [[nodiscard]] int spokenStep(const Trace &trace) const
    {
        return to == from + 1 && trace.steps[from].swapped && progress < swapShare ? from : to;
    }
};

/// What the viewer chose. With a trace, a moment and a size, it settles the picture.
struct Look {
    Theme theme = Theme::light();
    RecordId followed = -1;
    /// By how many items the viewer has scrolled lists that don't fit, away from the action.
    int scroll = 0;
};

} // namespace shufflescope
