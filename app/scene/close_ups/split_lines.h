#pragma once

#include "app/scene/close_ups/sheet.h"

namespace shufflescope {

/// The rows of a map's split under a heading, around the one that it is reading. Each stands after the key that map()
/// gets with it. Returns where the present row is.
QRectF drawSplitLines(Sheet &sheet, int map, QRectF room);
double naturalWidthOfLines(Sheet &sheet, int map);

} // namespace shufflescope
