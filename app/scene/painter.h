#pragma once

#include "app/scene/scene.h"

class QFont;
class QPainter;

namespace shufflescope {

/// The font in which a text mark is measured and painted.
QFont markFont(int pixels, bool bold, bool code);

/// Paints a scene with its top left corner at the painter's origin. The screen and every export go through this.
void paintScene(QPainter &painter, const Scene &scene);

} // namespace shufflescope
