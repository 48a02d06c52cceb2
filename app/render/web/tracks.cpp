#include "app/render/web/tracks.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A longer passage is played at a coarser grain, up to its last stops.
constexpr qsizetype mostStopsOfPassage = 500;
/// As in the window, a lesson slows down for these last stops.
constexpr qsizetype slowStopsOfPassage = 9;
constexpr double slowSeconds = 0.55;

Track trackOf(const Trace &trace, const std::vector<Stop> &stops, bool stepsInCloseUps)
{
    Track track;
    for (const Stop &stop : stops) {
        const Frame before = track.empty() ? stop.frame : track.back().way.back();
        TrackStop next{{},
                       stepsInCloseUps ? Frame::closeUp(trace, stop.frame.step) : stop.frame,
                       stop.travelSeconds,
                       stop.restSeconds};
        for (int hop = 0; hop < stop.hops; ++hop)
            next.way.push_back(stop.reachedFrom(before, (hop + 0.5) / stop.hops).hop().to);
        if (stop.caption.event.isEmpty() && stop.reachedFrom(before, 0).spokenStep(trace) != stop.frame.step)
            next.captionDelay = stop.hops > 1 ? 0.5 : swapShare;
        next.narration = narrate(trace, Moment::at(next.still, stop.caption));
        track.push_back(std::move(next));
    }
    return track;
}

std::vector<Stop> stopsWithin(const Trace &trace, const Passage &passage, Grain grain)
{
    std::vector<Stop> stops = stopsOf(trace, grain);
    std::erase_if(stops,
                  [&](const Stop &stop) { return stop.frame.step <= passage.from || stop.frame.step >= passage.to; });
    return stops;
}

std::vector<Stop> stopsOfPassage(const PageRun &run, const Passage &passage)
{
    const Trace &trace = *run.trace;
    std::vector<Stop> stops = stopsWithin(trace, passage, std::max(passage.pace, Grain::Phase));
    if (std::ssize(stops) > mostStopsOfPassage) {
        const auto runUp = stops.end() - slowStopsOfPassage;
        stops.erase(std::remove_if(stops.begin(), runUp,
                                   [&](const Stop &stop) { return trace.steps[stop.frame.step].grain > Grain::Phase; }),
                    runUp);
    }
    stops.insert(stops.begin(), {Frame::closeUp(trace, passage.from)});
    if (passage.to > passage.from)
        stops.push_back({Frame::closeUp(trace, passage.to)});

    std::vector<StepKind> kindsRead;
    for (qsizetype index = 0; index < std::ssize(stops); ++index) {
        Stop &stop = stops[index];
        const int step = stop.frame.step;
        if (index > 0 && std::ssize(stops) - index <= slowStopsOfPassage) {
            const bool isNew = std::ranges::count(kindsRead, trace.steps[step].kind()) == 0;
            kindsRead.push_back(trace.steps[step].kind());
            stop = {Frame::closeUp(trace, step), std::max(stop.travelSeconds, slowSeconds),
                    std::max(stop.restSeconds, isNew ? readingSeconds(narrate(trace, step)) : slowSeconds)};
        }
        if (passage.isOverview || (index == 0 && passage.opensInOverview))
            stop.frame.picture = Picture::Overview;
    }
    return stops;
}

} // namespace

std::vector<Track> tracksOf(const PageRun &run)
{
    const Trace &trace = *run.trace;
    std::vector<Track> tracks = {trackOf(trace, tourOf(trace, run.tour, run.tourLength), false)};
    for (const Grain grain : {Grain::Phase, Grain::Record, Grain::Comparison})
        tracks.push_back(grain <= run.finestGrain ? trackOf(trace, stopsOf(trace, grain), true) : Track());
    for (const Passage &passage : run.passages)
        tracks.push_back(trackOf(trace, stopsOfPassage(run, passage), false));
    return tracks;
}

} // namespace shufflescope
