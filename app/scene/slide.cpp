#include "app/scene/slide.h"

#include "app/scene/caption.h"
#include "app/scene/drawing/rects.h"
#include "app/scene/motion.h"
#include "app/scene/painter.h"
#include "app/scene/phase_bar.h"
#include "app/scene/picture.h"

#include <QPainter>

namespace shufflescope {

void paintSlide(QPainter &painter, const QRectF &area, const Trace &trace, const Moment &moment, const Look &look)
{
    constexpr double gap = 5;
    constexpr QSizeF least(760, 512);
    const double scale = std::min(area.width() / least.width(), area.height() / least.height());
    painter.save();
    painter.fillRect(area, look.theme.backdrop);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);

    const auto paintPart = [&](const Scene &scene, const QRectF &room) {
        painter.save();
        painter.translate(room.topLeft());
        painter.setClipRect(QRectF({}, room.size()), Qt::IntersectClip);
        paintScene(painter, scene);
        painter.restore();
    };
    QRectF picture = inset({{}, area.size() / scale}, gap, gap);
    const QRectF phases = cutBottom(picture, phaseBarHeight, gap);
    const QRectF caption = cutBottom(picture, captionSceneHeight, gap);
    paintPart(phaseBarScene(trace, moment.to, look, phases.size()), phases);
    paintPart(captionScene(narrate(trace, moment), look, caption.size()), caption);

    const Moment hop = moment.hop();
    const Scene scene = pictureScene(trace, hop.to, look, picture.size());
    paintPart(hop.progress < 1 ? between(pictureScene(trace, hop.from, look, picture.size()), scene, hop.progress)
                               : scene,
              picture);
    painter.restore();
}

} // namespace shufflescope
