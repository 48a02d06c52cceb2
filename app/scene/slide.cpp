#include "app/scene/slide.h"

#include "app/scene/caption.h"
#include "app/scene/close_up.h"
#include "app/scene/drawing/rects.h"
#include "app/scene/job_map.h"
#include "app/scene/painter.h"

#include <QPainter>

namespace shufflescope {

void paintSlide(QPainter &painter, const QRectF &area, const Trace &trace, const Moment &moment, const Look &look)
{
    constexpr double gap = 8;
    constexpr QSizeF least(900, 640);
    const double scale = std::min(area.width() / least.width(), area.height() / least.height());
    painter.save();
    painter.fillRect(area, look.theme.backdrop);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);

    const auto paintPart = [&](SceneBuilder build, const QRectF &room, bool moves) {
        Scene scene = build(trace, moves ? moment.to : moment.spokenStep(trace), look, room.size());
        if (moves && moment.progress < 1)
            scene = between(build(trace, moment.from, look, room.size()), scene, moment.progress);
        painter.save();
        painter.translate(room.topLeft());
        painter.setClipRect(QRectF({}, room.size()), Qt::IntersectClip);
        paintScene(painter, scene);
        painter.restore();
    };
    QRectF rest = inset({{}, area.size() / scale}, gap, gap);
    paintPart(jobMapScene, cutTop(rest, jobMapHeight, gap), true);
    paintPart(captionScene, cutBottom(rest, captionSceneHeight, gap), false);
    paintPart(closeUpScene, rest, true);
    painter.restore();
}

} // namespace shufflescope
