#include "app/scene/waypoints.h"

namespace shufflescope {

Message nameOf(const Waypoint &waypoint)
{
    switch (waypoint.kind) {
    case Waypoint::Kind::Line:
        return Message("Waypoint", "line %1").arg(waypoint.number);
    case Waypoint::Kind::Map:
        return Message("Waypoint", "MapTask %1").arg(waypoint.number);
    case Waypoint::Kind::Partition:
        return Message("Waypoint", "partition %1").arg(waypoint.number);
    case Waypoint::Kind::Spill:
        return Message("Waypoint", "spill %1").arg(waypoint.number);
    case Waypoint::Kind::Combiner:
        return Message("Waypoint", "combiner");
    case Waypoint::Kind::Reducer:
        return Message("Waypoint", "ReduceTask %1").arg(waypoint.number);
    case Waypoint::Kind::Group:
        break;
    }
    return Message("Waypoint", "group %1").arg(waypoint.number);
}

} // namespace shufflescope
