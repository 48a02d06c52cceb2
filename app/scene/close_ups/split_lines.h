#pragma once

#include "app/scene/close_ups/close_up.h"

namespace shufflescope {

/// The rows of a map's split under a heading, around the one that it is reading. Each stands after the key that map()
/// gets with it. Returns where the present row is.
QRectF drawSplitLines(CloseUp &closeUp, int map, QRectF room);
double naturalWidthOfLines(CloseUp &closeUp, int map);

} // namespace shufflescope
