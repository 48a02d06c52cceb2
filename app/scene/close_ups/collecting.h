#pragma once

// The three stations that a record passes in a map task.

#include "app/scene/close_ups/sheet.h"

namespace shufflescope {

/// The lines of a map's split, around the one being read. Returns where that one is.
QRectF drawLines(Sheet &sheet, int map, const QRectF &room);
double naturalWidthOfLines(Sheet &sheet, int map);
/// "Split 0", and its file with the mark that the cards from that file have.
void drawSplitHeading(Sheet &sheet, int map, QRectF room, const TextStyle &style);

/// The partitioner's working for the record in hand or, without one, its recipe.
void drawPartitioner(Sheet &sheet, const QRectF &room);

/// The ring with the first `count` records of the step's spill in it.
void drawRing(Sheet &sheet, const QRectF &room, int count);

} // namespace shufflescope
