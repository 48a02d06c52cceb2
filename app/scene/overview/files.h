#pragma once

// A task's input and output, as lines if they can be read, and else as a bar that fills.

#include "app/scene/drawing/canvas.h"
#include "core/trace/task_state.h"

namespace shufflescope {

/// The width in which the longest line of the input, or of the output, can be read.
double readableInputWidth(const Trace &trace);
double readableOutputWidth(const Trace &trace);

void drawInput(Canvas &canvas, const Trace &trace, int map, const TaskState &state, const QRectF &room);
void drawOutput(Canvas &canvas, const Trace &trace, const TracedOutput &output, const TaskState &state,
                const QRectF &room, const QColor &color);

} // namespace shufflescope
