#include "app/scene/overview/lanes.h"

#include "app/scene/drawing/strip.h"
#include "app/scene/overview/files.h"
#include "app/scene/upright.h"
#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double titleHeight = 16;
constexpr double leastTallLane = 62;
constexpr double padding = 5;

/// With only their tops and bottoms set.
std::vector<Lane> lanesOf(Canvas &canvas, const Trace &trace, const Frame &frame, const QRectF &area, ClusterView view,
                          bool areMaps)
{
    const bool isStrip = view == ClusterView::JobMap;
    const int count = static_cast<int>(areMaps ? trace.maps.size() : trace.reducers.size());
    const double gap = count <= 4 ? 6 : isStrip ? 1 : 3;
    const double height =
        std::clamp((area.height() + gap) / std::max(1, count) - gap, isStrip ? 13.9 : 19.0, area.height());
    const Step &step = trace.steps[frame.step];
    // A strip writes its counts across its own width, so it gets a column in which they are not in the way.
    const Strip strip(canvas, {.area = {areMaps ? area.left() : area.right() - 60, area.top(), 60, area.height()},
                               .direction = Qt::Vertical,
                               .count = count,
                               .size = height,
                               .gap = gap,
                               .focus = {areMaps ? step.map : step.reducer},
                               .lookAhead = 2});
    std::vector<Lane> lanes;
    for (const Strip::Cell &cell : strip.cells()) {
        const int number = cell.index;
        Lane &lane = lanes.emplace_back(Lane{areMaps, number});
        lane.state =
            stateAtTick(trace, areMaps ? trace.maps[number].timeline : trace.reducers[number].timeline, frame.tick);
        if (areMaps) {
            lane.piles[Place::Spills] = spillsOf(trace, number, lane.state);
            lane.piles[Place::MapOutput] = outputOf(trace, number, lane.state);
        } else {
            lane.piles[Place::Copied] = copiedBy(trace, number, lane.state);
            lane.piles[Place::Merged] = mergedBy(trace, number, lane.state);
        }
        lane.rect = cell.rect;
        lane.body = inset(cell.rect, 0, isStrip ? 0 : height < 30 ? 2 : 3.5);
        lane.title =
            !isStrip && height >= leastTallLane ? cutTop(lane.body, titleHeight).translated(0, -1.5) : lane.body;
    }
    return lanes;
}

/// The width that the lanes' names need before their bodies.
double nameWidthOf(Canvas &canvas, const std::vector<Lane> &lanes)
{
    if (lanes.empty() || lanes.front().title != lanes.front().body)
        return 0;
    const QString name = taskName(lanes.back().isMap, lanes.back().number).text();
    return canvas.widthOf(name, {.pixels = smallestTextPixels, .bold = true}) + 5;
}

std::vector<Place> placesOf(const Trace &trace, ClusterView view)
{
    using enum Place;
    if (trace.plan.reducers == 0)
        return {Split, MapCode, Output};
    if (view == ClusterView::Copying)
        return {MapOutput, Network, Copied};
    return {Split, MapCode, Ring, Spills, MapOutput, Network, Copied, Merged, ReduceCode, Output};
}

/// The places that can use more width, those first where the records are now.
std::vector<Place> placesByNeed(const LanePlan &plan, const Trace &trace, ClusterView view)
{
    using enum Place;
    if (trace.plan.reducers == 0)
        return {Split, Output};
    if (view == ClusterView::Copying)
        return {MapOutput, Copied, Network};
    const auto hasBegun = [](const Lane &lane) { return lane.state.step >= 0; };
    if (view == ClusterView::JobMap || std::ranges::none_of(plan.reducers, hasBegun))
        return {Spills, MapOutput, Split, Ring, Merged, Copied, Output, Network};
    return {Merged, Copied, Output, MapOutput, Spills, Split, Ring, Network};
}

ByPlace<double> leastWidths(Canvas &canvas, const std::vector<Place> &places, ClusterView view)
{
    ByPlace<double> least;
    for (const Place place : places) {
        const QString name = nameOf(place).text();
        if (place != Place::MapCode && place != Place::ReduceCode)
            least[place] = std::max(26.0, canvas.widthOf(name, {smallestTextPixels}) - 5);
        else if (view == ClusterView::JobMap)
            least[place] = 14;
        else
            least[place] = canvas.widthOf(name, {.pixels = smallestTextPixels, .code = true}) + 8;
    }
    if (least[Place::Ring] > 0 && isUpright(canvas.bounds().size()))
        least[Place::Ring] = std::max(least[Place::Ring], 56.0);
    if (least[Place::Network] > 0)
        least[Place::Network] = view == ClusterView::Copying ? 150 : least[Place::Network] + 8;
    return least;
}

ByPlace<double> readableWidths(const LanePlan &plan, const Trace &trace, const Chips &chips)
{
    ByPlace<double> readable;
    for (const std::vector<Lane> *lanes : {&plan.maps, &plan.reducers}) {
        for (const Lane &lane : *lanes) {
            for (const Place place : {Place::Spills, Place::MapOutput, Place::Copied, Place::Merged})
                readable[place] =
                    std::max(readable[place], readableWidth(lane.piles[place], lane.body.height(), chips));
            if (lane.isMap)
                readable[Place::Ring] = std::min(84.0, lane.body.height());
        }
    }
    readable[Place::Split] = readableInputWidth(trace);
    readable[Place::Output] = readableOutputWidth(trace);
    return readable;
}

void spreadLanes(std::vector<Lane> &lanes, double left, double right, double names)
{
    for (Lane &lane : lanes) {
        lane.rect = {left, lane.rect.top(), right - left, lane.rect.height()};
        lane.title = {left + padding, lane.title.top(), names > 0 ? names : right - left - 2 * padding,
                      lane.title.height()};
    }
}

void countMostRecords(LanePlan &plan, const Trace &trace)
{
    for (const Lane &lane : plan.maps)
        plan.mostInMap = std::max(plan.mostInMap, static_cast<int>(lane.piles[Place::Spills].records.size()));
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer)
        plan.mostInReducer = std::max(plan.mostInReducer, static_cast<int>(streamOf(trace, reducer).size()));
}

LanePlan planFoldedLanes(Canvas &canvas, const Trace &trace, const Frame &frame, const Chips &chips, QRectF area,
                         ClusterView view)
{
    LanePlan plan{.isFolded = true};
    QRectF network = cutRight(area, 48);
    const auto weightOf = [](size_t lanes) { return std::clamp(static_cast<double>(lanes), 1.5, 4.0); };
    // In the overview, a map's lane holds each of its records twice, in less width than a reducer's.
    const double maps = (view == ClusterView::Copying ? 1.1 : 1.4) * weightOf(trace.maps.size());
    QRectF upper = cutTop(area, area.height() * maps / (maps + weightOf(trace.reducers.size())), 4);
    const QRectF mapHeadings = cutTop(upper, 15, 2);
    const QRectF reducerHeadings = cutTop(area, 15, 2);
    plan.maps = lanesOf(canvas, trace, frame, upper, view, true);
    plan.reducers = lanesOf(canvas, trace, frame, area, view, false);
    countMostRecords(plan, trace);

    const ByPlace<double> readable = readableWidths(plan, trace, chips);
    const auto placeColumns = [&](std::vector<Lane> &lanes, const QRectF &row, const std::vector<Place> &places) {
        std::vector<Place> wanted = placesByNeed(plan, trace, view);
        // The ring does with its least width.
        std::erase_if(wanted,
                      [&](Place place) { return place == Place::Ring || std::ranges::count(places, place) == 0; });
        const double names = nameWidthOf(canvas, lanes);
        QRectF headings = inset(row, padding, 0);
        cutLeft(headings, names);
        const ByPlace<double> widths = shareWidth(headings.width() - laneColumnGap * (std::ssize(places) - 1.0),
                                                  leastWidths(canvas, places, view), readable, wanted);
        for (const Place place : places)
            plan.columns[place] = cutLeft(headings, widths[place], laneColumnGap);
        spreadLanes(lanes, row.left(), row.right(), names);
    };
    const std::vector<Place> places = placesOf(trace, view);
    const auto fold = std::ranges::find(places, Place::Network);
    placeColumns(plan.maps, mapHeadings, {places.begin(), fold});
    placeColumns(plan.reducers, reducerHeadings, {places.rbegin(), std::make_reverse_iterator(fold + 1)});
    plan.columns[Place::Network] = cutTop(network, 15);
    return plan;
}

} // namespace

LanePlan planLanes(Canvas &canvas, const Trace &trace, const Frame &frame, const Chips &chips, QRectF area,
                   ClusterView view)
{
    if (isUpright(canvas.bounds().size()) && trace.plan.reducers > 0)
        return planFoldedLanes(canvas, trace, frame, chips, area, view);
    LanePlan plan;
    if (view == ClusterView::Whole && trace.plan.reducers > 0)
        plan.bracket = cutTop(area, 14).translated(0, -3);
    QRectF headings = inset(cutTop(area, 15, 2), padding, 0);
    plan.maps = lanesOf(canvas, trace, frame, area, view, true);
    plan.reducers = lanesOf(canvas, trace, frame, area, view, false);
    countMostRecords(plan, trace);

    const std::vector<Place> places = placesOf(trace, view);
    const double mapNames = nameWidthOf(canvas, plan.maps);
    const double reducerNames = nameWidthOf(canvas, plan.reducers);
    const double room = headings.width() - mapNames - reducerNames - laneColumnGap * (std::ssize(places) - 1.0);
    ByPlace<double> least = leastWidths(canvas, places, view);
    // The start of each line is enough to know the input by.
    if (constexpr double lineStart = 63; view != ClusterView::JobMap && room > 10 * lineStart)
        least[Place::Split] = std::max(least[Place::Split], std::min(readableInputWidth(trace), lineStart));
    const ByPlace<double> widths =
        shareWidth(room, least, view == ClusterView::JobMap ? ByPlace<double>() : readableWidths(plan, trace, chips),
                   placesByNeed(plan, trace, view));
    cutLeft(headings, mapNames);
    for (const Place place : places)
        plan.columns[place] =
            cutLeft(headings, widths[place], laneColumnGap + (place == Place::Network ? reducerNames : 0));

    const QRectF network = inset(plan.columns[Place::Network], padding - laneColumnGap, 0);
    spreadLanes(plan.maps, area.left(), trace.plan.reducers == 0 ? area.right() : network.left(), mapNames);
    spreadLanes(plan.reducers, network.right(), area.right(), reducerNames);
    return plan;
}

} // namespace shufflescope
