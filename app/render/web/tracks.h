#pragma once

#include "app/render/web/page_run.h"

namespace shufflescope {

/// A stop with all that the page's player needs to know of it, so that the script decides nothing about the job.
struct TrackStop {
    /// The frames that playing passes from the stop before. The last is the stop's own.
    std::vector<Frame> way;
    /// What is shown when the stop is reached by hand.
    Frame still;
    double travelSeconds = 0;
    double restSeconds = 0;
    /// For this share of the way, the caption of the stop before stays.
    double captionDelay = 0;
    Narration narration = {};
};

using Track = std::vector<TrackStop>;

constexpr int grainCount = static_cast<int>(Grain::Comparison) + 1;

/// One for each grain, empty if the run does not hold it, and then one for each passage. In this thread's language.
std::vector<Track> tracksOf(const PageRun &run);

} // namespace shufflescope
