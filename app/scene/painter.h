#pragma once

#include "app/scene/scene.h"

class QPainter;

namespace shufflescope {

/// Paints a scene with its top left corner at the painter's origin. The screen and every export go through this.
void paintScene(QPainter &painter, const Scene &scene);

} // namespace shufflescope
