#include "app/scene/map_only_map.h"

#include "app/scene/drawing/strip.h"
#include "app/scene/narration.h"
#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

/// From 0 to 1.
double shareRead(const Trace &trace, int step, int map)
{
    const std::vector<int> &lines = trace.maps[map].lines;
    for (; step >= 0 && trace.steps[step].kind != StepKind::JobEnd; --step) {
        const Step &passed = trace.steps[step];
        if (passed.map != map)
            return passed.map > map ? 1 : 0;
        if (passed.kind == StepKind::MapEnd)
            return 1;
        if (passed.line >= 0)
            return (passed.line - lines.front() + 1) / static_cast<double>(lines.size());
    }
    return 1;
}

void drawLane(Canvas &canvas, const Trace &trace, int step, int map, QRectF lane)
{
    const Theme &theme = canvas.theme();
    const Step &now = trace.steps[step];
    const int pixels = lane.height() < 16 ? 12 : 13;
    lane = centredOn(lane.center(), {lane.width(), std::min(26.0, lane.height())});
    canvas.text(Message("Scene", "map %1").arg(map).text(), cutLeft(lane, 46, 6), {pixels, theme.mutedText});
    if (const int first = firstStepOf(trace, Phase::Map, map); first >= 0)
        canvas.scene().hotspots.push_back({lane, titleOf(trace, first), -1, first});
    if (now.map == map) {
        const QColor color = now.kind == StepKind::Failure ? theme.danger : theme.accent;
        canvas.with({Mark::Notes},
                    [&] { canvas.box(inset(lane, -4, -3), {}, color, 6, markId("here")).strokeWidth = 2.5; });
    }

    const double share = shareRead(trace, step, map);
    const auto drawFile = [&](const QRectF &rect, const QString &name, bool isLit) {
        canvas.box(rect, isLit ? theme.accentWash : theme.surface, isLit ? theme.accent : theme.border, 6);
        canvas.text(name, inset(rect, 4, 0), {pixels, isLit ? theme.text : theme.mutedText, Qt::AlignHCenter});
    };
    const double fileWidth = 0.25 * lane.width();
    drawFile(cutLeft(lane, fileWidth, 10), QFileInfo(trace.maps[map].split.file).fileName(),
             now.map == map || share > 0);
    drawFile(cutRight(lane, fileWidth, 10), outputName(trace.maps[map].written.partName), share > 0);
    QRectF bar = centredOn(lane.center(), {lane.width(), 6});
    canvas.box(bar, theme.border, {}, 3);
    canvas.box(cutLeft(bar, share * bar.width()), theme.accent, {}, 3, markId("read", map));
}

} // namespace

Scene mapOnlyScene(const Trace &trace, int step, const Look &look, QSizeF size)
{
    Canvas canvas(size, look.theme);
    canvas.box(inset(canvas.bounds(), 0.5, 0.5), look.theme.surface, look.theme.border);
    QRectF area = canvas.bounds().adjusted(12, 4, -12, -7);
    canvas.text(nameOf(Phase::Map), cutTop(area, 19, 3), {14, look.theme.accent, Qt::AlignHCenter, true});
    const int count = static_cast<int>(trace.maps.size());
    const double gap = count <= 4 ? 8 : 2;
    const Strip lanes(canvas, {.area = area,
                               .direction = Qt::Vertical,
                               .count = count,
                               .size = std::max(13.9, (area.height() + gap) / std::max(1, count) - gap),
                               .gap = gap,
                               .focus = {trace.steps[step].map},
                               .lookAhead = 2});
    for (const Strip::Cell &lane : lanes.cells())
        drawLane(canvas, trace, step, lane.index, lane.rect);
    return canvas.finish();
}

} // namespace shufflescope
