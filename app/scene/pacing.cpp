#include "app/scene/pacing.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace shufflescope {
namespace {

constexpr double firstSeconds = 1.0;
constexpr double repeatSeconds = 0.14;
/// Each repeat of a kind of step keeps this share of the extra time that the one before had.
constexpr double familiarity = 0.6;
constexpr double phaseSeconds = 2.4;
constexpr double leastSecondsForOwnPicture = 0.6;
constexpr double longestTravelSeconds = 0.8;

} // namespace

std::vector<Stop> stopsOf(const Trace &trace, Grain grain)
{
    std::map<StepKind, int> seen;
    std::vector<Stop> stops;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        if (step.grain > grain)
            continue;
        const double least = step.grain == Grain::Phase ? 3 * repeatSeconds : repeatSeconds;
        const double seconds = grain == Grain::Phase
                                   ? phaseSeconds
                                   : least + (firstSeconds - least) * std::pow(familiarity, seen[step.kind()]++);
        const double travel = std::min(longestTravelSeconds, 0.7 * seconds);
        const bool followsSwap = grain == Grain::Comparison && index > 0 && trace.steps[index - 1].swaps();
        // Map, partition and buffer take turns for every record. At speed, three pictures would only flicker.
        const bool isQuickRepeat = seconds < leastSecondsForOwnPicture && step.map >= 0 && trace.plan.reducers > 0 &&
                                   step.phase <= Phase::Buffer && step.grain != Grain::Phase;
        stops.push_back({isQuickRepeat ? Frame::of(trace, index, Picture::Ring) : Frame::closeUp(trace, index),
                         travel + (followsSwap ? repeatSeconds : 0), seconds - travel});
    }
    return stops;
}

} // namespace shufflescope
