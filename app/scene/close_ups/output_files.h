#pragma once

#include "app/scene/close_ups/close_up.h"
#include "core/trace/queries.h"

namespace shufflescope {

/// The lines with their tabs as spaces, so that their cells line up in a fixed-width font.
QStringList alignedLines(std::span<const TracedOutputLine *const> lines);

/// How many of a file's lines are written by the frame's tick.
int writtenSoFar(const CloseUp &closeUp, const OutputFileView &file);
QColor colorOf(const CloseUp &closeUp, const OutputFileView &file);

/// The file that the step's task last wrote to, or else its part, as far as it is written.
/// New lines come from `source`.
void drawFileInUse(CloseUp &closeUp, QRectF room, QPointF source);

} // namespace shufflescope
