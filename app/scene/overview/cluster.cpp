#include "app/scene/overview/cluster.h"

#include "app/scene/drawing/ring.h"
#include "app/scene/narration.h"
#include "app/scene/overview/files.h"
#include "app/scene/overview/lanes.h"
#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A ribbon that leaves the left side of `column` and comes back to it lower down. The longer, the further out it goes.
QPainterPath turnAround(const QRectF &column, double start, double end, double longest)
{
    const double out = column.left() + column.width() * (0.35 + (end - start) / longest);
    QPainterPath path({column.left(), start});
    path.cubicTo({out, start}, {out, end}, {column.left(), end});
    return path;
}

class Cluster {
public:
    Cluster(Canvas &canvas, const Trace &trace, const Frame &frame, const QRectF &area, ClusterView view)
        : m_canvas(canvas), m_theme(canvas.theme()), m_trace(trace), m_frame(frame), m_view(view),
          m_chips(canvas, trace), m_plan(planLanes(canvas, trace, frame, m_chips, area, view)),
          m_piles(canvas, trace, m_chips, view != ClusterView::JobMap)
    {
    }

    void draw()
    {
        if (m_view == ClusterView::Copying)
            m_canvas.scene().movesInStep = true;
        drawHeadings();
        for (const std::vector<Lane> *lanes : {&m_plan.maps, &m_plan.reducers}) {
            for (const Lane &lane : *lanes)
                drawFrame(lane);
        }
        for (const Lane &lane : m_plan.reducers)
            drawReducer(lane);
        for (const Lane &lane : m_plan.maps) {
            drawMap(lane);
            drawRibbons(lane);
        }
    }

private:
    [[nodiscard]] bool has(Place place) const { return m_plan.columns[place].width() > 0; }
    [[nodiscard]] QRectF cell(Place place, const QRectF &row) const
    {
        return {m_plan.columns[place].left(), row.top(), m_plan.columns[place].width(), row.height()};
    }
    [[nodiscard]] bool isAt(const Lane &lane, Place place) const
    {
        return lane.state.step >= 0 && !lane.state.hasEnded && placeOf(m_trace.steps[lane.state.step]) == place;
    }
    [[nodiscard]] size_t idOf(const char *part, const Lane &lane) const
    {
        return markId(part, lane.isMap ? lane.number : -1 - lane.number, static_cast<int>(m_view));
    }

    void label(const Message &text, const QRectF &room)
    {
        m_canvas.text(text.text(), inset(room, -4, 0), {smallestTextPixels, m_theme.mutedText, Qt::AlignHCenter});
    }

    void drawHeadings();
    void drawFrame(const Lane &lane);
    void drawCode(const Lane &lane, Place place);
    void drawPile(const Lane &lane, Place place);
    void drawRing(const Lane &lane);
    void drawMap(const Lane &lane);
    void drawReducer(const Lane &lane);
    void drawRibbons(const Lane &from);
    void makeClickable(const Lane &lane);

    Canvas &m_canvas;
    const Theme &m_theme;
    const Trace &m_trace;
    Frame m_frame;
    ClusterView m_view;
    Chips m_chips;
    LanePlan m_plan;
    PileDrawer m_piles;
};

void Cluster::drawHeadings()
{
    for (size_t index = 0; index < m_plan.columns.values.size(); ++index) {
        const auto place = static_cast<Place>(index);
        const bool isCode = place == Place::MapCode || place == Place::ReduceCode;
        if (has(place) && !isCode)
            label(nameOf(place), m_plan.columns[place]);
    }
    const QRectF &row = m_plan.bracket;
    if (row.isEmpty())
        return;
    const QRectF span = cell(Place::Ring, row).united(cell(Place::Merged, row));
    const QRectF word = m_canvas.text(Message("Overview", "Shuffle").text(), span,
                                      {15, m_theme.accent, Qt::AlignHCenter, true, false, markId("shuffle")});
    int side = 0;
    for (const auto &[end, middle] : {std::pair(span.left(), word.left() - 8), {span.right(), word.right() + 8}}) {
        QPainterPath bracket({end, span.bottom()});
        bracket.lineTo(end, span.center().y());
        bracket.lineTo(middle, span.center().y());
        m_canvas.line(bracket, {m_theme.accent, 1.5, false, markId("shuffle bracket", side++)});
    }
}

void Cluster::drawFrame(const Lane &lane)
{
    const bool fails = lane.state.step == m_trace.lastStep();
    const QColor color = fails ? m_theme.danger : lane.isMap ? m_theme.text : m_theme.partition(lane.number);
    if (m_view != ClusterView::JobMap)
        m_canvas.box(lane.rect, m_theme.inset, lane.isMap && !fails ? m_theme.border : color, 6, idOf("lane", lane));
    const bool isTall = lane.title.bottom() < lane.rect.center().y();
    const QRectF name = m_canvas.text(taskName(lane.isMap, lane.number).text(), lane.title,
                                      {isTall ? 14 : smallestTextPixels, color, Qt::AlignLeft,
                                       m_view != ClusterView::JobMap, false, idOf("task", lane)});
    if (!isTall)
        return;
    const auto zone = [&](const Message &text, const QRectF &room) {
        const double width = m_canvas.widthOf(text.text(), {smallestTextPixels});
        if (width < room.width() + 8 && room.center().x() - width / 2 > name.right() + 4)
            label(text, room);
    };
    if (lane.isMap && has(Place::Ring))
        zone(Message("Overview", "memory"), cell(Place::Ring, lane.title));
    if (lane.isMap && has(Place::Spills)) {
        const QRectF disk = cell(Place::Spills, lane.rect).united(cell(Place::MapOutput, lane.rect));
        m_canvas.box(inset(disk, -3, 2), m_theme.backdrop, m_theme.border, 5, idOf("disk", lane));
        zone(Message("Overview", "local disk"), {disk.left(), lane.title.top(), disk.width(), lane.title.height()});
    }
    if (!lane.isMap && lane.state.hasEnded)
        zone(Message("Overview", "done"), cell(Place::Output, lane.title));
}

void Cluster::drawCode(const Lane &lane, Place place)
{
    const QRectF room = cell(place, lane.body);
    const QColor color = isAt(lane, place) ? m_theme.accent : m_theme.mutedText;
    if (m_view == ClusterView::JobMap)
        return m_canvas.arrow(Canvas::curve(leftOf(room), rightOf(room, -2)), {color, 1.5});
    const QRectF pill = centredOn(room.center(), {room.width(), std::min(24.0, room.height())});
    const size_t id = idOf("code", lane);
    m_canvas.box(pill, isAt(lane, place) ? m_theme.accentWash : m_theme.surface, color, pill.height() / 2, id);
    m_canvas.text(nameOf(place).text(), pill, {smallestTextPixels, color, Qt::AlignHCenter, false, true, id + 1});
    const bool runsLeft = m_plan.isFolded && !lane.isMap;
    for (const QPointF tip :
         {leftOf(pill, runsLeft ? laneColumnGap - 3 : 3), rightOf(pill, runsLeft ? 3 : laneColumnGap - 3)})
        m_canvas.arrow(Canvas::curve(tip - QPointF(runsLeft ? -1 : 1, 0), tip), {color, 1});
}

void Cluster::drawPile(const Lane &lane, Place place)
{
    const Step &step = m_trace.steps[m_frame.step];
    const bool isMoving = step.tick == m_frame.tick && m_view == ClusterView::Whole;
    if (has(place))
        m_piles.draw(lane.piles[place], cell(place, lane.body), lane.isMap ? m_plan.mostInMap : m_plan.mostInReducer,
                     isMoving ? step.record() : -1);
}

void Cluster::drawRing(const Lane &lane)
{
    const QRectF room = cell(Place::Ring, lane.body);
    const double diameter = std::min(room.width(), room.height()) / 1.07;
    const Ring ring(m_trace, lane.number, lane.state, centredOn(room.center(), {diameter, diameter}));
    ring.draw(m_canvas, 1 + 3 * lane.number + static_cast<int>(m_view));
    if (m_view == ClusterView::JobMap)
        return;
    const DrainingState &draining = lane.state.draining;
    if (const Message sorting = Message("Overview", "sort");
        draining.spill >= 0 && !draining.isSorted &&
        m_canvas.widthOf(sorting.text(), {smallestTextPixels}) + 6 < ring.hole().width())
        m_canvas.text(sorting.text(), ring.hole(), {smallestTextPixels, m_theme.accent, Qt::AlignHCenter});
    // A dot on its wedge cannot be seen, but it can when it flies there, and on to the disk.
    constexpr size_t mostDots = 60;
    for (const Ring::Wedge &wedge : ring.wedges()) {
        if (ring.wedges().size() <= 2 * mostDots && !wedge.isEntry && !wedge.hasDrained) {
            const double size = std::min(5.0, diameter / 10);
            m_chips.draw(wedge.record, centredOn(ring.centreOf(wedge), {size, size}));
            m_canvas.scene().docks[wedge.record] = cell(Place::MapCode, lane.body).center();
        }
    }
}

void Cluster::drawMap(const Lane &lane)
{
    const TracedMap &map = m_trace.maps[lane.number];
    drawPile(lane, Place::MapOutput);
    for (const RecordId record : lane.piles[Place::Spills].records) {
        const int call = m_trace.records[record].foldedByCall;
        if (call >= 0 && call <= lane.state.combined)
            m_piles.markAsGone(record);
    }
    drawPile(lane, Place::Spills);
    if (has(Place::Ring))
        drawRing(lane);
    if (has(Place::Split)) {
        drawCode(lane, Place::MapCode);
        drawInput(m_canvas, m_trace, lane.number, lane.state, cell(Place::Split, lane.body));
    }
    if (m_trace.plan.reducers == 0)
        drawOutput(m_canvas, m_trace, map.written, lane.state, cell(Place::Output, lane.body), m_theme.accent);
    makeClickable(lane);
}

void Cluster::drawReducer(const Lane &lane)
{
    if (has(Place::Output)) {
        drawOutput(m_canvas, m_trace, m_trace.reducers[lane.number], lane.state, cell(Place::Output, lane.body),
                   m_theme.partition(lane.number));
        drawCode(lane, Place::ReduceCode);
    }
    drawPile(lane, Place::Merged);
    drawPile(lane, Place::Copied);
    makeClickable(lane);
}

void Cluster::drawRibbons(const Lane &from)
{
    const QRectF network = inset(m_plan.columns[Place::Network], -laneColumnGap / 2, 0);
    const auto along = [](const Lane &lane, int index, size_t count) {
        return lane.body.top() + lane.body.height() * (index + 0.5) / static_cast<double>(count);
    };
    for (const Lane &to : m_plan.reducers) {
        // Until the map has ended, nobody knows how much will go each way.
        double width = 1.5;
        if (from.state.hasEnded) {
            const TracedSegment &segment = m_trace.segments[m_trace.maps[from.number].output[to.number]];
            if (segment.records.empty())
                continue;
            const double share = static_cast<double>(segment.records.size()) / m_plan.mostInMap;
            width = std::clamp(0.35 * share * std::min(from.body.height(), to.body.height()), 1.5, 26.0);
        }
        QColor color = m_theme.partition(to.number);
        color.setAlphaF(from.number < to.state.reducing.fetched ? 0.5F : 0.2F);
        const double start = along(from, to.number, m_trace.reducers.size());
        const double end = along(to, from.number, m_trace.maps.size());
        m_canvas.line(m_plan.isFolded
                          ? turnAround(m_plan.columns[Place::Network], start, end, m_canvas.bounds().height())
                          : Canvas::curve({network.left(), start}, {network.right(), end}),
                      {color, m_plan.isFolded ? std::min(width, 9.0) : width, false, idOf("ribbon", from) + to.number});
    }
}

void Cluster::makeClickable(const Lane &lane)
{
    const Timeline timeline = lane.isMap ? m_trace.maps[lane.number].timeline : m_trace.reducers[lane.number].timeline;
    ByPlace<int> targets;
    for (int step = timeline.end - 1; step >= timeline.begin; --step)
        targets[placeOf(m_trace.steps[step])] = step;
    if (lane.state.step >= 0)
        targets[placeOf(m_trace.steps[lane.state.step])] = lane.state.step;
    for (size_t index = 0; index < targets.values.size(); ++index) {
        const auto place = static_cast<Place>(index);
        if (targets[place] > 0 && has(place)) {
            m_canvas.scene().hotspots.push_back({.rect = inset(cell(place, lane.body), -3, -2),
                                                 .tooltip = titleOf(m_trace, Frame::closeUp(m_trace, targets[place])),
                                                 .step = targets[place]});
        }
    }

    const Step &step = m_trace.steps[m_frame.step];
    const bool fails = step.kind() == StepKind::Failure;
    if (lane.state.step != m_frame.step || (m_view != ClusterView::JobMap && !fails) || !has(placeOf(step)))
        return;
    m_canvas.with({Mark::Notes}, [&] {
        m_canvas
            .box(inset(cell(placeOf(step), lane.body), -3, -2), {}, fails ? m_theme.danger : m_theme.accent, 5,
                 markId("here"))
            .strokeWidth = 2.5;
    });
}

} // namespace

void drawCluster(Canvas &canvas, const Trace &trace, const Frame &frame, const QRectF &area, ClusterView view)
{
    Cluster(canvas, trace, frame, area, view).draw();
}

} // namespace shufflescope
