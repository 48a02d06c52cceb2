#include "app/scene/close_ups/large_ring.h"

#include "app/scene/drawing/chips.h"
#include "app/scene/drawing/ring.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shufflescope {
namespace {

constexpr double margin = 23;

/// Writes labels in the order of their importance, and leaves out any that would touch an earlier one.
class Labels {
public:
    Labels(Canvas &canvas, const QRectF &room) : m_canvas(canvas), m_room(room) {}

    [[nodiscard]] QSizeF sizeOf(const QString &text, const TextStyle &style) const
    {
        return {m_canvas.widthOf(text, style) + 0.1, 1.15 * style.pixels};
    }

    void add(const QString &text, QPointF centre, const TextStyle &style, bool isBacked = false)
    {
        QRectF rect = centredOn(centre, sizeOf(text, style));
        if (isBacked) {
            rect.moveLeft(std::clamp(rect.left(), m_room.left(), m_room.right() - rect.width()));
            rect.moveTop(std::clamp(rect.top(), m_room.top(), m_room.bottom() - rect.height()));
        }
        if (!inset(m_room, -0.1, -0.1).contains(rect) ||
            std::ranges::any_of(m_taken, [&](const QRectF &taken) { return taken.intersects(rect); }))
            return;
        m_taken.push_back(inset(rect, -1.5, 0));
        m_canvas.with({isBacked ? Mark::Notes : Mark::Lines}, [&] {
            if (isBacked)
                m_canvas.box(inset(rect, -2, -1), m_canvas.theme().surface, {}, 4).opacity = 0.85;
            m_canvas.text(text, rect, style);
        });
    }

    void reserve(const QRectF &rect) { m_taken.push_back(rect); }

    /// Just outside the ring.
    void addBeside(const QString &text, const Ring &ring, double turn, const TextStyle &style, bool isBacked = false)
    {
        const QPointF outwards = (ring.at(turn, 1) - ring.at(turn, 0)) / ring.radius();
        const QSizeF size = sizeOf(text, style);
        const double distance =
            (isBacked ? 9 : 3) + std::abs(outwards.x()) * size.width() / 2 + std::abs(outwards.y()) * size.height() / 2;
        add(text, ring.at(turn, 1) + outwards * distance, style, isBacked);
    }

private:
    Canvas &m_canvas;
    QRectF m_room;
    std::vector<QRectF> m_taken;
};

/// The width of a level line through the middle of a wedge.
double widthAcross(const Ring &ring, const Ring::Wedge &wedge)
{
    const double angle = std::numbers::pi * (wedge.from + wedge.to);
    const double along = (wedge.to - wedge.from) * std::numbers::pi * (1 + Ring::holeShare) * ring.radius();
    const double across = (1 - Ring::holeShare) * ring.radius();
    return along < 14 ? 0 : std::min(across / std::abs(std::sin(angle)), along / std::abs(std::cos(angle))) + 2;
}

void labelEquators(CloseUp &closeUp, const Ring &ring, Labels &labels)
{
    const Theme &theme = closeUp.theme;
    labels.addBeside((ring.oldEquator() ? Message("CloseUp", "new equator") : Message("CloseUp", "equator")).text(),
                     ring, ring.equator(), {.pixels = 13, .bold = true}, true);
    if (ring.oldEquator())
        labels.addBeside(Message("CloseUp", "old equator").text(), ring, *ring.oldEquator(), {13, theme.mutedText},
                         true);
    for (const auto &[name, direction] :
         {std::pair(Message("CloseUp", "data"), 1), {Message("CloseUp", "index"), -1}}) {
        QPainterPath arc(ring.at(ring.equator() + 0.012 * direction, 1.05));
        for (int corner = 2; corner <= 7; ++corner)
            arc.lineTo(ring.at(ring.equator() + 0.012 * direction * corner, 1.05));
        closeUp.canvas.arrow(arc, {theme.text, 1.5});
        labels.addBeside(name.text(), ring, ring.equator() + 0.115 * direction, {13});
    }
}

void labelWedges(CloseUp &closeUp, const Ring &ring, Labels &labels)
{
    const Theme &theme = closeUp.theme;
    for (const Ring::Wedge &wedge : ring.wedges()) {
        const double room = widthAcross(ring, wedge);
        if (room == 0)
            continue;
        const TracedRecord &record = closeUp.trace.records[wedge.record];
        const QString start = QString::number(record.ring.keyStart);
        const QColor color = wedge.hasDrained ? theme.mutedText
                             : wedge.isEntry  ? theme.text
                                              : theme.onPartition(record.partition());
        const TextStyle style{smallestTextPixels,
                              color,
                              Qt::AlignHCenter,
                              false,
                              false,
                              markId(wedge.isEntry ? "pointer" : "wedge", wedge.record)};
        const QString text = wedge.isEntry ? u'→' + start : briefText(record, u" ");
        const QString key = record.keyFields.size() == 1 ? record.keyFields.front() : record.keyFields.front() + u'…';
        if (labels.sizeOf(text, style).width() <= room)
            labels.add(text, ring.centreOf(wedge), style);
        else if (!wedge.isEntry && labels.sizeOf(key, style).width() <= room)
            labels.add(key, ring.centreOf(wedge), style);
        if (!wedge.isEntry && std::abs(std::remainder(wedge.from - ring.equator(), 1.0)) > 0.14)
            labels.addBeside(start, ring, wedge.from, {smallestTextPixels, theme.metadata});
    }
}

void pointAtRecords(CloseUp &closeUp, const Ring &ring)
{
    std::vector<QPointF> ends;
    for (const Ring::Wedge &wedge : ring.wedges()) {
        // In the sort, only the entries are at work.
        if (!closeUp.isAbout(wedge.record) || (closeUp.step.phase == Phase::Sort && !wedge.isEntry))
            continue;
        closeUp.canvas.line(ring.shapeOf(wedge.from, wedge.to), {closeUp.accent(), 2.5});
        ends.push_back(ring.at((wedge.from + wedge.to) / 2, Ring::holeShare - 0.04));
    }
    if (ends.size() != 2 || closeUp.step.phase == Phase::Sort)
        return;
    QPainterPath link(ends[1]);
    link.quadTo(((ends[0] + ends[1]) / 2 + ring.hole().center()) / 2, ends[0]);
    QColor color = closeUp.accent();
    color.setAlphaF(0.45F);
    closeUp.canvas.arrow(link, {color, 2});
}

/// The middle of the hole, for the bytes in use and the record that is about to be stored.
QRectF middleOf(const Ring &ring)
{
    return centredOn(ring.hole().center(), {0.84 * ring.hole().width(), 84});
}

/// The bytes in use, as a number and as a gauge with the soft limit on it. Returns the room under them.
QRectF drawUse(CloseUp &closeUp, const Ring &ring)
{
    const Theme &theme = closeUp.theme;
    const ShuffleSpec &shuffle = closeUp.trace.plan.shuffle;
    const qint64 draining = bytesDraining(closeUp.trace, closeUp.state);
    const qint64 inUse = bytesFilling(closeUp.trace, closeUp.state) + draining;
    const bool isFull = closeUp.step.kind() == StepKind::BufferFull;
    QRectF room = middleOf(ring);
    closeUp.canvas.with({Mark::Notes}, [&] {
        closeUp.canvas.text(
            Message("CloseUp", "%1 of %2").arg(byteSize(inUse)).arg(byteSize(shuffle.bufferBytes)).text(),
            cutTop(room, 24), {18, {}, Qt::AlignHCenter, true, false, markId("bytes in use")});
        const QRectF gauge = inset(cutTop(room, 7, 5), 14, 0);
        const double share = std::min(1.0, static_cast<double>(inUse) / static_cast<double>(shuffle.bufferBytes));
        closeUp.canvas.box(gauge, theme.border, {}, 2);
        closeUp.canvas.box({gauge.topLeft(), QSizeF(share * gauge.width(), gauge.height())}, theme.mutedText, {}, 2,
                           markId("gauge"));
        closeUp.canvas.box({gauge.left() + shuffle.spillPercent * gauge.width() - 1, gauge.top() - 3, 2, 13},
                           theme.danger, {}, 0);
        const bool isSpilling = draining > 0 && !isFull;
        const Message note = isSpilling ? Message("CloseUp", "spilling %1").arg(byteSize(draining))
                                        : Message("CloseUp", "soft limit %1").arg(byteSize(shuffle.softLimit()));
        closeUp.canvas.text(note.text(), cutTop(room, 16),
                            {13, isSpilling ? theme.mutedText : theme.danger, Qt::AlignHCenter, isFull});
    });
    if (ring.isMagnified())
        closeUp.caption(Message("CloseUp", "not to scale"), cutTop(room, 15), Qt::AlignHCenter);
    return room;
}

} // namespace

QRectF ringRoomIn(const QRectF &area)
{
    return {area.topLeft(), QSizeF(std::min(area.height(), 0.375 * area.width()), area.height())};
}

QRectF drawLargeRing(CloseUp &closeUp, const QRectF &room)
{
    const double diameter = std::min(room.width(), room.height()) - 2 * margin;
    const Ring ring(closeUp.trace, closeUp.step.map, closeUp.state, centredOn(room.center(), {diameter, diameter}));
    ring.draw(closeUp.canvas, 0);
    pointAtRecords(closeUp, ring);
    Labels labels(closeUp.canvas, room);
    labels.reserve(middleOf(ring).adjusted(0, 0, 0, ring.isMagnified() ? 12 : 0));
    labelEquators(closeUp, ring, labels);
    labelWedges(closeUp, ring, labels);
    for (const Ring::Wedge &wedge : ring.wedges()) {
        if (!wedge.isEntry)
            closeUp.cards.dock(wedge.record, ring.centreOf(wedge));
    }
    return drawUse(closeUp, ring);
}

} // namespace shufflescope
