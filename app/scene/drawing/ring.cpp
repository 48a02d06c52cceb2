#include "app/scene/drawing/ring.h"

#include "core/engine/map/ring_layout.h"
#include "core/trace/queries.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shufflescope {
namespace {

/// Wedges whose outer edge is shorter share one shape, in the colour of the last.
constexpr double thinnestPixels = 5;

qint64 peakOf(const Trace &trace, const TracedSpill &spill)
{
    return trace.records[spill.arrivals.back()].ring.bytesInUse;
}

} // namespace

qint64 bytesFilling(const Trace &trace, const TaskState &state)
{
    const auto [spill, stored] = state.filling;
    return spill < 0 ? 0 : trace.records[trace.spills[spill].arrivals[stored - 1]].ring.bytesInUse;
}

qint64 bytesDraining(const Trace &trace, const TaskState &state)
{
    return state.draining.spill < 0 ? 0 : peakOf(trace, trace.spills[state.draining.spill]);
}

Ring::Ring(const Trace &trace, int map, const TaskState &state, const QRectF &outer)
    : m_trace(trace), m_outer(outer), m_capacity(static_cast<double>(trace.plan.shuffle.bufferBytes)),
      m_shownBytes(m_capacity)
{
    const std::vector<int> &spills = trace.maps[map].spills;
    if (spills.empty())
        return;
    constexpr double leastShareInUse = 0.2;
    constexpr double magnifiedShare = 0.7;
    if (const auto peak = static_cast<double>(peakOf(trace, trace.spills[spills.front()]));
        spills.size() == 1 && peak < leastShareInUse * m_capacity)
        m_shownBytes = peak / magnifiedShare;

    const auto equatorOf = [&](int number) {
        const TracedSpill &spill = trace.spills[spills[std::min<size_t>(number, spills.size() - 1)]];
        return turnOf(trace.records[spill.arrivals.front()].ring.equator);
    };
    m_equator = equatorOf(state.spillsDone);
    if (const DrainingState &draining = state.draining; draining.spill >= 0) {
        const TracedSpill &spill = trace.spills[draining.spill];
        addRecords(spill, static_cast<int>(spill.arrivals.size()), draining.swaps, draining.drained);
        if (spill.number + 1 < std::ssize(spills) && trace.steps[state.step].kind() != StepKind::BufferFull)
            m_oldEquator = std::exchange(m_equator, equatorOf(spill.number + 1));
    }
    if (state.filling.spill >= 0)
        addRecords(trace.spills[state.filling.spill], state.filling.stored, -1, 0);
}

double Ring::turnOf(qint64 position) const
{
    const auto bytes = static_cast<double>(position);
    return (isMagnified() && bytes > m_capacity / 2 ? bytes - m_capacity : bytes) / m_shownBytes;
}

/// With `swaps` at -1, the sort has not begun.
void Ring::addRecords(const TracedSpill &spill, int count, int swaps, int drained)
{
    // A record that is larger than the buffer is drawn as filling it.
    const double entryTurns = std::min(0.5, metadataBytes / m_shownBytes);
    const QSet<RecordId> gone(spill.sorted.begin(), spill.sorted.begin() + drained);
    for (int i = 0; i < count; ++i) {
        const RecordId id = spill.arrivals[i];
        const double from = turnOf(m_trace.records[id].ring.keyStart);
        const double turns = std::min(1 - entryTurns, static_cast<double>(m_trace.records[id].bytes()) / m_shownBytes);
        m_wedges.push_back({id, from, from + turns, false, gone.contains(id)});
    }
    const std::vector<RecordId> slotted = swaps < 0 ? std::vector<RecordId>() : slotsAfter(spill, swaps);
    for (int i = count - 1; i >= 0; --i) {
        const RecordId id = swaps < 0 ? spill.arrivals[i] : slotted[count - 1 - i];
        const double from = turnOf(m_trace.records[spill.arrivals[i]].ring.indexStart);
        m_wedges.push_back({id, from, from + entryTurns, true, gone.contains(id)});
    }
}

QPointF Ring::at(double turn, double radiusShare) const
{
    const double angle = 2 * std::numbers::pi * turn;
    return m_outer.center() + QPointF(std::sin(angle), -std::cos(angle)) * (radiusShare * radius());
}

QPointF Ring::centreOf(const Wedge &wedge) const
{
    return at((wedge.from + wedge.to) / 2, (1 + holeShare) / 2);
}

QRectF Ring::hole() const
{
    return centredOn(m_outer.center(), m_outer.size() * holeShare);
}

QPainterPath Ring::shapeOf(double from, double to) const
{
    // A polygon has the same number of corners wherever it lies, so it can move round the ring.
    const int sides = 1 + static_cast<int>((to - from) * 97);
    QPainterPath path(at(from, 1));
    for (int corner = 1; corner <= sides; ++corner)
        path.lineTo(at(from + (to - from) * corner / sides, 1));
    for (int corner = sides; corner >= 0; --corner)
        path.lineTo(at(from + (to - from) * corner / sides, holeShare));
    path.closeSubpath();
    return path;
}

void Ring::draw(Canvas &canvas, int copy) const
{
    const Theme &theme = canvas.theme();
    QPainterPath track;
    track.addEllipse(m_outer);
    track.addEllipse(hole());
    canvas.shape(track, theme.border, markId("ring", copy)).opacity = 0.5;

    const double thinnest = thinnestPixels / (2 * std::numbers::pi * radius());
    double undrawn = 0;
    for (size_t i = 0; i < m_wedges.size(); ++i) {
        const Wedge &wedge = m_wedges[i];
        const bool isContinued = i + 1 < m_wedges.size() && m_wedges[i + 1].isEntry == wedge.isEntry &&
                                 std::abs(std::remainder(m_wedges[i + 1].from - wedge.to, 1.0)) < thinnest;
        undrawn += wedge.to - wedge.from;
        if (undrawn < thinnest && isContinued)
            continue;
        const double turns = std::exchange(undrawn, 0);
        Mark &mark = canvas.shape(shapeOf(wedge.to - turns, wedge.to),
                                  theme.partition(m_trace.records[wedge.record].partition()),
                                  markId(wedge.isEntry ? "entry" : "data", wedge.record, copy));
        mark.opacity = (wedge.isEntry ? 0.3 : 1) * (wedge.hasDrained ? 0.35 : 1);
        if (turns > 2 * thinnest) {
            mark.stroke = theme.surface;
            mark.strokeWidth = 1.5;
        }
    }

    const auto drawEquator = [&](double turn, const QColor &color, bool isOld) {
        canvas.line(at(turn, holeShare - 0.05), at(turn, 1.07), {color, radius() > 20 ? 2.5 : 1.5, isOld});
    };
    if (m_oldEquator)
        drawEquator(*m_oldEquator, theme.mutedText, true);
    drawEquator(m_equator, theme.text, false);
}

} // namespace shufflescope
