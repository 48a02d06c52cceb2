#pragma once

// The tour is a short lecture made from any run. It follows one map and one reducer, and shows each mechanism once, in
// its close-up. The repeats in between run quickly in the overview. Every caption stays long enough to be read.

#include "app/scene/narration.h"
#include "app/scene/pacing.h"

namespace shufflescope {

enum class TourLength {
    Full,
    /// For a later job of a chain, when the class has just seen the shuffle.
    Brief,
};

/// The stops in order, at least one. Their times depend on the language now installed.
std::vector<Stop> tourOf(const Trace &trace, const TourSpec &spec = {}, TourLength length = TourLength::Full);

/// The time that a class needs for a caption.
double readingSeconds(const Narration &narration);

} // namespace shufflescope
