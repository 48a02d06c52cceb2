#pragma once

// Where everything of the overview lies: a lane for each task that fits, and a column for each place.

#include "app/scene/overview/cluster.h"
#include "app/scene/overview/piles.h"
#include "app/scene/overview/places.h"

namespace shufflescope {

constexpr double laneColumnGap = 9;

struct Lane {
    bool isMap = true;
    int number = 0;
    TaskState state = {};
    ByPlace<Pile> piles = {};
    QRectF rect = {};
    /// The room for its name, which is above the body if the lane is tall, and else before it.
    QRectF title = {};
    QRectF body = {};
};

struct LanePlan {
    /// In an upright picture the way is folded at the network: the reducers lie under the maps, and run to the left.
    bool isFolded = false;
    std::vector<Lane> maps;
    std::vector<Lane> reducers;
    /// The room for each heading. A place that the view leaves out has no width.
    ByPlace<QRectF> columns;
    /// The row above the headings; empty if there is none.
    QRectF bracket;
    /// The most records that any map spills, and that any reducer gets.
    int mostInMap = 1;
    int mostInReducer = 1;
};

/// The places where the records are now get the width to be read first. Draws the counts of lanes that are left out.
LanePlan planLanes(Canvas &canvas, const Trace &trace, const Frame &frame, const Chips &chips, QRectF area,
                   ClusterView view);

} // namespace shufflescope
