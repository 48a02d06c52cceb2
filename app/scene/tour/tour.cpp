#include "app/scene/tour/tour.h"

#include "app/scene/sentences/sentences.h"
#include "app/scene/tour/captions.h"
#include "app/scene/tour/examples.h"
#include "core/lesson/bookmarks.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// That many fit into five minutes.
constexpr size_t mostStops = 30;
constexpr double travelSeconds = 1.2;
constexpr double hopSeconds = 0.75;
/// What a run has led to stays in sight for this long at least.
constexpr double afterRunSeconds = 1.5;

/// Chooses the stops. Those that are runs get more than one hop; timeStops() does the rest.
class Itinerary {
public:
    Itinerary(const Trace &trace, TourLength length) : m_trace(trace), m_isFull(length == TourLength::Full) {}

    std::vector<Stop> stops()
    {
        m_stops.push_back({.frame = Frame::of(m_trace, 0, Picture::Overview), .caption = tellWholeJob(m_trace)});
        if (m_isFull)
            m_stops.push_back({Frame::closeUp(m_trace, 0)});
        if (const int map = leadingMap(m_trace); map >= 0)
            followMap(m_trace.maps[map]);
        if (const int reducer = leadingReducer(m_trace); reducer >= 0)
            followReducer(reducer);
        if (!m_trace.failure) {
            run(m_trace.lastStep(), Picture::Overview,
                m_trace.plan.reducers == 0 ? tellMapsEnding(m_trace) : tellOtherGroups(m_trace));
        }
        m_stops.push_back({Frame::closeUp(m_trace, m_trace.lastStep())});
        shorten();
        return std::move(m_stops);
    }

private:
    [[nodiscard]] int lastShown() const { return m_stops.back().frame.step; }
    /// The first step of that kind after the last stop.
    [[nodiscard]] int next(Timeline steps, StepKind kind) const
    {
        return firstStep(m_trace, {std::max(steps.begin, lastShown() + 1), steps.end}, kind);
    }

    /// These three pass over a step that does not exist, or that the tour has left behind.
    void show(int step)
    {
        if (step > lastShown())
            m_stops.push_back({Frame::closeUp(m_trace, step)});
    }
    void show(const std::vector<int> &steps)
    {
        for (const int step : steps)
            show(step);
    }
    void run(int step, Picture picture, const Sentences &caption)
    {
        if (step > lastShown())
            m_stops.push_back({.frame = Frame::of(m_trace, step, picture), .hops = 2, .caption = caption});
    }

    /// Leaves out what the stops around it nearly say already, the least needed first.
    void shorten()
    {
        using enum StepKind;
        for (const StepKind kind : {MergeTake, SortCompare, SortEnd, CallEnd, GroupStart, SpillEnd}) {
            const auto spare = std::ranges::find_if(m_stops, [&](const Stop &stop) {
                const Step &step = m_trace.steps[stop.frame.step];
                return step.kind() == kind && stop.hops == 1 &&
                       (kind != SortCompare || step.comparison()->verdict.byPartition);
            });
            if (m_stops.size() > mostStops && spare != m_stops.end())
                m_stops.erase(spare);
        }
    }

    void followMap(const TracedMap &map)
    {
        const Timeline steps = map.timeline;
        const int first = next(steps, m_trace.plan.reducers == 0 ? StepKind::MapWrite : StepKind::Emit);
        show(first >= 0 ? first : next(steps, StepKind::EmitNothing));
        if (!m_isFull || map.spills.empty())
            return;
        show(next(steps, StepKind::Place));
        show(next(steps, StepKind::Store));
        const int full = next(steps, StepKind::BufferFull);
        if (const qint64 others = std::ssize(m_trace.spills[map.spills.front()].arrivals) - 1; others > 0) {
            const RecordId last = m_trace.spills[map.spills.front()].arrivals.back();
            const auto storesLast = [&](const Step &step) {
                return step.kind() == StepKind::Store && step.record() == last;
            };
            run(bestStep(m_trace, steps, storesLast), Picture::Overview, tellOtherRecords(m_trace, others));
        }
        show(full);
        followSpill(steps);

        if (map.spills.size() > 1)
            run(next(steps, StepKind::MergeStart) - 1, Picture::Overview, tellOtherSpills(std::ssize(map.spills) - 1));
        const std::vector<int> merging = mergeExamples(m_trace, steps);
        m_hasShownMerge = !merging.empty();
        show(merging);
    }

    void followSpill(Timeline steps)
    {
        const int sortStart = next(steps, StepKind::SortStart);
        show(next({steps.begin, sortStart}, StepKind::Store));
        show(sortStart);
        const int sortEnd = next(steps, StepKind::SortEnd);
        show(sortExamples(m_trace, {lastShown(), sortEnd < 0 ? steps.end : sortEnd}));
        show(sortEnd);

        // Of the writes, one from the middle, where part of the ring has drained; of the combiner's calls, a full one.
        const int spillEnd = next(steps, StepKind::SpillEnd);
        const Timeline writing = {lastShown(), spillEnd < 0 ? steps.end : spillEnd};
        const int combining = bestStep(m_trace, writing, [&](const Step &step) {
            return step.call() < 0 ? 0 : std::min(4, static_cast<int>(m_trace.calls[step.call()].records.size()));
        });
        const int middle = next({(writing.begin + writing.end) / 2, writing.end}, StepKind::SpillWrite);
        show(combining >= 0 ? combining : middle >= 0 ? middle : next(writing, StepKind::SpillWrite));
        show(spillEnd);
    }

    void followReducer(int reducer)
    {
        const Timeline steps = m_trace.reducers[reducer].timeline;
        const auto endsEarlier = [&](const TracedMap &a, const TracedMap &b) {
            return m_trace.steps[a.timeline.end - 1].tick < m_trace.steps[b.timeline.end - 1].tick;
        };
        if (const int map = leadingMap(m_trace); map >= 0) {
            run(m_trace.maps[map].timeline.end - 1, Picture::Overview, tellMapsEnding(m_trace));
            // It goes on until the slowest map has ended too.
            m_stops.back().frame.tick =
                m_trace.steps[std::ranges::max_element(m_trace.maps, endsEarlier)->timeline.end - 1].tick;
        }
        if (!m_trace.failure && m_trace.reducers[reducer].merge < 0)
            return;
        if (m_isFull && steps.begin < m_trace.lastStep()) {
            m_stops.push_back({.frame = Frame::closeUp(m_trace, steps.begin), .caption = tellCopyStart(m_trace)});
            run(steps.begin + static_cast<int>(m_trace.reducers[reducer].fetched.size()), Picture::Copy,
                tellCopying(m_trace, reducer));
            if (!m_hasShownMerge)
                show(mergeExamples(m_trace, steps));
        }
        run(next(steps, StepKind::MergeEnd), Picture::Overview, tellReducersMerging(m_trace));
        if (m_isFull)
            show(next(steps, StepKind::GroupStart));
        if (const int call = exampleCall(m_trace, reducer); call >= 0) {
            std::vector<int> examples = callExamples(m_trace, reducer, call);
            if (!m_isFull)
                std::erase_if(examples, [&](int step) { return m_trace.steps[step].phase == Phase::Group; });
            show(examples);
        }
        show(next(steps, StepKind::WriteOutsideCall));
    }

    const Trace &m_trace;
    bool m_isFull;
    bool m_hasShownMerge = false;
    std::vector<Stop> m_stops;
};

/// In the order of their steps. A note is said in bold, after what happens in its step.
std::vector<Stop> bookmarkedStops(const Trace &trace, const TourSpec &spec)
{
    std::vector<Stop> stops;
    for (const Bookmark &bookmark : spec.bookmarks) {
        const int step = stepOf(trace, bookmark);
        if (step < 0)
            continue;
        // Two bookmarks may come to name one step, and the player could not tell two such stops apart.
        const Frame frame = bookmark.overview ? Frame::of(trace, step, Picture::Overview) : Frame::closeUp(trace, step);
        const auto same = std::ranges::find(stops, frame, &Stop::frame);
        Stop &stop = same != stops.end() ? *same : stops.emplace_back(Stop{frame});
        if (!bookmark.note.trimmed().isEmpty()) {
            const Sentences own = sentencesOf(trace, step);
            stop.caption = {joined(own.event, own.outcome),
                            joined(stop.caption.outcome, Message::verbatim(bookmark.note.simplified()))};
        }
    }
    std::ranges::stable_sort(stops, {}, [](const Stop &stop) { return stop.frame.step; });
    return stops;
}

void timeStops(const Trace &trace, std::vector<Stop> &stops)
{
    for (size_t index = 0; index < stops.size(); ++index) {
        Stop &stop = stops[index];
        stop.restSeconds = readingSeconds(narrate(trace, Moment::at(stop.frame, stop.caption)));
        if (index == 0)
            continue;
        const Frame &before = stops[index - 1].frame;
        stop.travelSeconds = travelSeconds;
        if (stop.hops > 1) {
            // A long run takes a little longer, and its caption is read meanwhile.
            const int ticks = std::max(1, stop.frame.tick - before.tick);
            const int moves = stop.frame.picture == Picture::Copy ? std::min(6, stop.frame.step - before.step)
                                                                  : std::clamp(ticks / 12, 1, 10);
            stop.hops = moves + (before.picture == stop.frame.picture ? 0 : 1);
            stop.travelSeconds = stop.hops * (stop.frame.picture == Picture::Copy ? 3 * hopSeconds : hopSeconds);
            stop.restSeconds = std::max(afterRunSeconds, stop.restSeconds - stop.travelSeconds);
        } else if (trace.steps[before.step].swaps() && before.picture == Picture::Sort &&
                   stop.frame.picture == Picture::Sort && stop.frame.step > before.step + 1) {
            // The swap that was just explained is seen on its own first.
            stop.hops = 2;
            stop.travelSeconds = 2 * travelSeconds;
        }
    }
}

} // namespace

double readingSeconds(const Narration &narration)
{
    constexpr double glanceSeconds = 1.5;
    constexpr double latinSeconds = 0.05;
    constexpr double chineseSeconds = 0.15;
    constexpr char16_t firstChineseCharacter = 0x2E80;
    double seconds = glanceSeconds;
    for (const QString &sentence : {narration.event, narration.outcome}) {
        for (const QChar character : sentence)
            seconds += character.unicode() >= firstChineseCharacter ? chineseSeconds : latinSeconds;
    }
    // The space between the two sentences.
    return seconds + latinSeconds;
}

std::vector<Stop> tourOf(const Trace &trace, const TourSpec &spec, TourLength length)
{
    std::vector<Stop> stops = bookmarkedStops(trace, spec);
    if (stops.empty() || !spec.onlyBookmarks) {
        const std::vector<Stop> bookmarked = std::exchange(stops, Itinerary(trace, length).stops());
        for (const Stop &marked : bookmarked) {
            const auto same = std::ranges::find_if(stops, [&](const Stop &stop) {
                return stop.frame.step == marked.frame.step && stop.frame.picture == marked.frame.picture;
            });
            if (same == stops.end()) {
                const auto stepOf = [](const Stop &stop) { return stop.frame.step; };
                stops.insert(std::ranges::upper_bound(stops, marked.frame.step, {}, stepOf), marked);
            } else if (!marked.caption.event.isEmpty()) {
                const Sentences &own = same->caption;
                same->caption = {own.event.isEmpty() ? marked.caption.event : joined(own.event, own.outcome),
                                 marked.caption.outcome};
            }
        }
    }
    timeStops(trace, stops);
    return stops;
}

} // namespace shufflescope
