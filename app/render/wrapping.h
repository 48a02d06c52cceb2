#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

/// As Canvas::wrap, but a text of any length loses nothing, and an indented line keeps its indentation.
QStringList wrapWhole(Canvas &canvas, const QString &text, double width, const TextStyle &style);

} // namespace shufflescope
