#include "app/render/storyboard.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A video has no pause button to spare its viewer, so its first and last picture stand long enough to be read.
constexpr double openingSeconds = 1;
constexpr double closingSeconds = 2;
constexpr double closingTravelSeconds = 0.5;

} // namespace

std::vector<Stop> storyboardOf(const Trace &trace, const Excerpt &excerpt)
{
    std::vector<Stop> storyboard{{excerpt.firstStep, 0, openingSeconds}};
    for (const Stop &stop : stopsOf(trace, excerpt.grain)) {
        if (stop.step > excerpt.firstStep && stop.step < excerpt.lastStep)
            storyboard.push_back({stop.step, stop.travelSeconds / excerpt.speed, stop.restSeconds / excerpt.speed});
    }
    if (excerpt.lastStep > excerpt.firstStep)
        storyboard.push_back({excerpt.lastStep, closingTravelSeconds / excerpt.speed, closingSeconds});
    return storyboard;
}

double secondsOf(const std::vector<Stop> &storyboard)
{
    double seconds = 0;
    for (const Stop &stop : storyboard)
        seconds += stop.travelSeconds + stop.restSeconds;
    return seconds;
}

std::vector<Shot> shotsOf(const std::vector<Stop> &storyboard, double framesPerSecond)
{
    std::vector<Shot> shots;
    int previous = storyboard.front().step;
    for (const Stop &stop : storyboard) {
        const int travelFrames = qRound(stop.travelSeconds * framesPerSecond);
        for (int frame = 1; frame < travelFrames; ++frame)
            shots.push_back({{previous, stop.step, static_cast<double>(frame) / travelFrames}});
        const int allFrames = qRound((stop.travelSeconds + stop.restSeconds) * framesPerSecond);
        shots.push_back({Moment::at(stop.step), std::max(1, allFrames - std::max(0, travelFrames - 1))});
        previous = stop.step;
    }
    return shots;
}

} // namespace shufflescope
