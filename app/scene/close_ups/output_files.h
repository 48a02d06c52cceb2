#pragma once

#include "app/scene/close_ups/sheet.h"

namespace shufflescope {

/// The file that the step's task last wrote to, or else its part, as far as it is written.
/// New lines come from `source`; returns where the last of them is.
std::optional<QPointF> drawFileInUse(Sheet &sheet, const QRectF &room, QPointF source);

} // namespace shufflescope
