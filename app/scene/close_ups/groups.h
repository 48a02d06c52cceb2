#pragma once

#include "app/scene/close_ups/close_up.h"

namespace shufflescope {

/// A reducer's stream as a row of cards, with = or ≠ between the neighbours that have been compared, and a gap between
/// groups. It takes its room off the top of `area`.
void drawGroups(CloseUp &closeUp, QRectF &area);

} // namespace shufflescope
