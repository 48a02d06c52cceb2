#pragma once

#include "app/scene/close_ups/close_up.h"

namespace shufflescope {

/// In an upright picture the ring has the top of the area.
constexpr double uprightRingHeight = 240;

/// The ring's room at the left of an area. It is the same in the buffer, the sort and the spill.
QRectF ringRoomIn(const QRectF &area);

/// The ring of the step's map, with its records, index entries, equators and the bytes in use. If the step is about
/// a record in it, an arrow leads from that record's entry to its data. Returns the free room in the ring's hole.
QRectF drawLargeRing(CloseUp &closeUp, const QRectF &room);

} // namespace shufflescope
