#include "app/scene/caption.h"

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

Scene captionScene(const Narration &narration, const Look &look, QSizeF size)
{
    const bool failed = narration.isFailure;
    Canvas canvas(size, look);
    canvas.box(canvas.bounds(), failed ? look.theme.dangerWash : look.theme.accentWash);
    canvas.scene().hotspots.push_back({canvas.bounds(), failed ? narration.outcome : QString()});
    const QRectF room = inset(canvas.bounds(), 14, 2);

    TextStyle plain{21};
    TextStyle strong{.pixels = 20, .color = failed ? look.theme.danger : look.theme.text, .bold = true};
    double eventHeight = 0;
    double outcomeHeight = 0;
    do {
        strong.pixels = --plain.pixels;
        const double line = Canvas::lineHeight(plain.pixels) + 0.01;
        eventHeight = line * static_cast<double>(canvas.wrap(narration.event, room.width(), plain).size());
        outcomeHeight = line * static_cast<double>(canvas.wrap(narration.outcome, room.width(), strong).size());
    } while (eventHeight + outcomeHeight > room.height() && plain.pixels > smallestTextPixels);

    QRectF block = centredOn(room.center(), {room.width(), std::min(room.height(), eventHeight + outcomeHeight)});
    canvas.paragraph(narration.event,
                     cutTop(block, std::min(eventHeight, outcomeHeight > 0 ? 0.7 * room.height() : room.height())),
                     plain);
    canvas.paragraph(narration.outcome, block, strong);
    return canvas.finish();
}

} // namespace shufflescope
