#pragma once

#include "app/scene/close_ups/sheet.h"

#include <functional>

namespace shufflescope {

/// Draws a file of segments, each under its partition's label, with the records for which `isWritten` holds.
/// It scrolls to the last of those. Segments up to `lastClosed`, an index into `segments`, show their size.
void drawSegmentFile(Sheet &sheet, const QRectF &room, const std::vector<int> &segments, int lastClosed,
                     const std::function<bool(RecordId)> &isWritten);

/// True for the records that a step of a spill or merge has just written, itself or through the combiner.
bool isJustWritten(const Sheet &sheet, RecordId record);

/// Sends the cards that the combiner has just taken in to the card that it made of them.
void dockFolded(Sheet &sheet, QPointF combiner);

} // namespace shufflescope
