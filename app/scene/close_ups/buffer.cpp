#include "app/scene/close_ups/collecting.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/engine/map/ring_buffer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shufflescope {
namespace {

constexpr double holeShare = 0.72;
/// A record of a few bytes in a buffer of megabytes still shows.
constexpr double leastTurn = 0.008;

/// Places on the ring are in turns, clockwise from the equator at the top.
struct Ring {
    QRectF outer;

    [[nodiscard]] QPointF at(double turn, double radiusShare) const
    {
        const double angle = 2 * std::numbers::pi * turn;
        return outer.center() + QPointF(std::sin(angle), -std::cos(angle)) * (radiusShare * outer.width() / 2);
    }

    [[nodiscard]] QPainterPath wedge(double from, double to) const
    {
        const QRectF inner = centredOn(outer.center(), outer.size() * holeShare);
        QPainterPath path(at(from, 1));
        path.arcTo(outer, 90 - 360 * from, -360 * (to - from));
        path.arcTo(inner, 90 - 360 * to, 360 * (to - from));
        path.closeSubpath();
        return path;
    }
};

void drawRecords(Sheet &sheet, const Ring &ring, const TracedSpill &spill, int count, double capacity)
{
    const auto addWedge = [&](double from, double to, const QColor &color, size_t id) {
        Mark &mark = sheet.canvas.shape(ring.wedge(from, to), color, id);
        if (std::abs(to - from) > 1.5 * leastTurn) {
            mark.stroke = sheet.theme.surface;
            mark.strokeWidth = 1.5;
        }
    };
    // Records too thin to tell apart share a wedge, in the colour of the last.
    double data = 0;
    double drawnData = 0;
    double drawnMetadata = 0;
    for (int i = 0; i < count; ++i) {
        const RecordId id = spill.arrivals[i];
        data += static_cast<double>(sheet.trace.records[id].bytes()) / capacity;
        if (data - drawnData < leastTurn && i + 1 < count)
            continue;
        const double metadata = static_cast<double>((i + 1) * metadataBytes) / capacity;
        addWedge(drawnData, std::max(data, leastTurn), sheet.theme.partition(sheet.trace.records[id].partition()),
                 markId("data", id));
        addWedge(-drawnMetadata, -std::max(metadata, leastTurn), sheet.theme.metadata, markId("metadata", id));
        drawnData = data;
        drawnMetadata = metadata;
    }
}

/// The limit is on data and metadata together, so it is drawn where this spill's mix of the two would meet it.
void drawSoftLimit(Sheet &sheet, const Ring &ring)
{
    double dataShare = 0.5;
    const std::vector<int> &spills = sheet.trace.maps[sheet.step.map].spills;
    if (!spills.empty()) {
        const TracedSpill &spill = sheet.trace.spills[sheet.step.spill >= 0 ? sheet.step.spill : spills.front()];
        double data = 0;
        for (const RecordId id : spill.arrivals)
            data += static_cast<double>(sheet.trace.records[id].bytes());
        if (data > 0)
            dataShare = data / (data + static_cast<double>(metadataBytes * std::ssize(spill.arrivals)));
    }
    const double limit = sheet.trace.plan.shuffle.spillPercent;
    int end = 0;
    for (const double turn : {limit * dataShare, -limit * (1 - dataShare)}) {
        sheet.canvas.line(ring.at(turn, holeShare - 0.07), ring.at(turn, 1.07),
                          {sheet.theme.danger, 2, false, markId("limit", end++)});
    }
}

} // namespace

void drawRing(Sheet &sheet, const QRectF &room, int count)
{
    const Theme &theme = sheet.theme;
    const Step &step = sheet.step;
    const ShuffleSpec &shuffle = sheet.trace.plan.shuffle;
    const double diameter = std::min(room.width() - 12, room.height() - 42);
    QRectF frame = centredOn(room.center(), {room.width(), diameter + 42});
    const auto label = [&](const QString &text, const QRectF &rect, TextStyle style, const char *name) {
        style.id = markId(name);
        sheet.canvas.text(text, rect, style);
    };
    label(Message("CloseUp", "equator").text(), cutTop(frame, 18, 6), {13, theme.mutedText, Qt::AlignHCenter},
          "equator");
    QRectF sides = cutBottom(frame, 16, 2);
    label(Message("CloseUp", "metadata").text(), cutLeft(sides, sides.width() / 2), {13, theme.mutedText}, "left side");
    label(Message("CloseUp", "data").text(), sides, {13, theme.mutedText, Qt::AlignRight}, "right side");

    const Ring ring{centredOn(frame.center(), {diameter, diameter})};
    QPainterPath track;
    track.addEllipse(ring.outer);
    track.addEllipse(centredOn(frame.center(), ring.outer.size() * holeShare));
    sheet.canvas.shape(track, theme.border, markId("ring")).opacity = 0.55;
    // A record larger than the buffer fills the whole ring.
    const auto capacity = static_cast<double>(std::max(shuffle.bufferBytes, step.bufferBytes));
    if (step.spill >= 0)
        drawRecords(sheet, ring, sheet.trace.spills[step.spill], count, capacity);
    drawSoftLimit(sheet, ring);
    sheet.canvas.line(ring.at(0, holeShare - 0.08), ring.at(0, 1.08), {theme.text, 2.5, false, markId("equator line")});

    QRectF middle = centredOn(frame.center(), {0.62 * diameter, 56});
    const bool full = step.kind == StepKind::BufferFull && step.a >= 0;
    label(byteSize(step.bufferBytes), cutTop(middle, 24),
          {20, full ? theme.danger : theme.text, Qt::AlignHCenter, true}, "bytes in use");
    label(Message("CloseUp", "of %1").arg(byteSize(shuffle.bufferBytes)).text(), cutTop(middle, 16),
          {13, theme.mutedText, Qt::AlignHCenter}, "buffer size");
    label(Message("CloseUp", "limit %1 %").arg(qRound(100 * shuffle.spillPercent)).text(), middle,
          {13, theme.danger, Qt::AlignHCenter}, "soft limit");
}

} // namespace shufflescope
