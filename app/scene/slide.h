#pragma once

#include "app/scene/moment.h"

#include <QRectF>

class QPainter;

namespace shufflescope {

/// Paints the picture, the caption and the phases, scaled to fill `area`: the picture of every export.
void paintSlide(QPainter &painter, const QRectF &area, const Trace &trace, const Moment &moment, const Look &look);

} // namespace shufflescope
