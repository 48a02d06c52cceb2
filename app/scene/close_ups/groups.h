#pragma once

#include "app/scene/close_ups/sheet.h"

namespace shufflescope {

/// A reducer's stream as a row of cards, with = or ≠ between the neighbours that have been compared, and a gap between
/// groups. It takes its room off the top of `area`.
void drawGroups(Sheet &sheet, QRectF &area);

} // namespace shufflescope
