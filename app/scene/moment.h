#pragma once

#include "app/scene/theme.h"
#include "core/trace/trace.h"

#include <QHash>

namespace shufflescope {

/// After a step that decides on a swap, the cards change places in this share of the way to the next.
/// Until they have, the verdict and its narration stay.
constexpr double swapShare = 0.75;

/// The overview, and the close-ups.
enum class Picture { Overview, Splits, Map, Partition, Ring, Sort, Merge, Copy, Group, Reduce, Result };

/// What a still picture shows: a step, and beside it the other tasks at a tick of the clock.
struct Frame {
    int step = 0;
    Picture picture = Picture::Overview;
    /// The step's own, except on the way to it or from it. A swap that the step decides on shows from the next tick on.
    int tick = 0;

    static Frame of(const Trace &trace, int step, Picture picture) { return {step, picture, trace.steps[step].tick}; }
    /// The close-up that suits the step.
    static Frame closeUp(const Trace &trace, int step);

    bool operator==(const Frame &) const = default;
};

/// What happens, and what follows from it.
struct Sentences {
    Message event;
    Message outcome = {};
};

/// A point in time: on the way from one frame to another, in either direction.
struct Moment {
    Frame from;
    Frame to;
    /// From 0 to 1. At 1 the picture depends on `to` alone.
    double progress = 1;
    /// Above 1, the way is a run through the ticks between the two frames, in so many moves. In a sort it is two
    /// moves: the swap that `from` decides on, and then the rest.
    int hops = 1;
    /// If it has an event, it is said in place of the step's narration.
    Sentences caption = {};

    static Moment at(const Frame &frame, const Sentences &caption = {}) { return {frame, frame, 1, 1, caption}; }

    /// The one move of a run that is under way.
    [[nodiscard]] Moment hop() const;
    /// The step whose narration applies.
    [[nodiscard]] int spokenStep(const Trace &trace) const;
};

/// What the viewer chose. With a trace, a moment and a size, it settles the picture.
struct Look {
    Theme theme = Theme::light();
    RecordId followed = -1;
    /// A close-up has the job map above it, if there is room.
    bool showsJobMap = false;
    /// By how many items the viewer has scrolled each list that doesn't fit, away from the action.
    QHash<size_t, int> scrolls = {};
};

} // namespace shufflescope
