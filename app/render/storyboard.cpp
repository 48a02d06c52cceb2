#include "app/render/storyboard.h"

#include "app/scene/tour/tour.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A video has no pause button to spare its viewer, so its first and last picture stand long enough to be read.
constexpr double openingSeconds = 1;
constexpr double closingSeconds = 2;
constexpr double closingTravelSeconds = 0.5;

} // namespace

Frame frameOf(const Trace &trace, const Excerpt &excerpt, int step)
{
    return excerpt.overview ? Frame::of(trace, step, Picture::Overview) : Frame::closeUp(trace, step);
}

std::vector<Stop> storyboardOf(const Trace &trace, const Excerpt &excerpt)
{
    const bool isTour = excerpt.grain == Grain::Tour;
    const bool isWholeTour = isTour && excerpt.firstStep == 0 && excerpt.lastStep == trace.lastStep();
    std::vector<Stop> storyboard;
    const auto addEnd = [&](int step, double travelSeconds, double restSeconds) {
        storyboard.push_back({frameOf(trace, excerpt, step), travelSeconds / excerpt.speed,
                              isTour ? readingSeconds(narrate(trace, step)) / excerpt.speed : restSeconds});
    };
    if (!isWholeTour)
        addEnd(excerpt.firstStep, 0, openingSeconds);
    for (Stop stop : isTour ? tourOf(trace, excerpt.tour) : stopsOf(trace, excerpt.grain)) {
        if (!isWholeTour && (stop.frame.step <= excerpt.firstStep || stop.frame.step >= excerpt.lastStep))
            continue;
        if (!isTour && excerpt.overview)
            stop.frame.picture = Picture::Overview;
        // A way of several moves was planned from a stop that the excerpt may not have.
        if (!isWholeTour && storyboard.size() == 1)
            stop.hops = 1;
        stop.travelSeconds /= excerpt.speed;
        stop.restSeconds /= excerpt.speed;
        storyboard.push_back(stop);
    }
    if (!isWholeTour && excerpt.lastStep > excerpt.firstStep)
        addEnd(excerpt.lastStep, closingTravelSeconds, closingSeconds);
    return storyboard;
}

double secondsOf(const std::vector<Stop> &storyboard)
{
    double seconds = 0;
    for (const Stop &stop : storyboard)
        seconds += stop.seconds();
    return seconds;
}

std::vector<Shot> shotsOf(const std::vector<Stop> &storyboard, double framesPerSecond)
{
    std::vector<Shot> shots;
    Frame previous = storyboard.front().frame;
    for (const Stop &stop : storyboard) {
        const int travelFrames = qRound(stop.travelSeconds * framesPerSecond);
        for (int frame = 1; frame < travelFrames; ++frame)
            shots.push_back({stop.reachedFrom(previous, static_cast<double>(frame) / travelFrames)});
        const int allFrames = qRound(stop.seconds() * framesPerSecond);
        shots.push_back({Moment::at(stop.frame, stop.caption), std::max(1, allFrames - std::max(0, travelFrames - 1))});
        previous = stop.frame;
    }
    return shots;
}

} // namespace shufflescope
