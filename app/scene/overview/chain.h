#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

/// A program's jobs in a row, with the folder through which each feeds the next. A click shows that job.
void drawChain(Canvas &canvas, const Trace &trace, const QRectF &room);

} // namespace shufflescope
