#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

enum class ClusterView {
    /// The overview.
    Whole,
    /// The same as a low strip, in which nothing travels.
    JobMap,
    /// Only the two ends of the network.
    Copying,
};

/// Every task at the frame's tick: a lane for each, maps on the left and reducers on the right. A click on a place
/// leads to its close-up.
void drawCluster(Canvas &canvas, const Trace &trace, const Frame &frame, const QRectF &area, ClusterView view);

} // namespace shufflescope
