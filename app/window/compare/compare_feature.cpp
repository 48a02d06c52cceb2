#include "app/window/compare/compare_feature.h"

namespace shufflescope {

void installCompare(Workbench &)
{
}

} // namespace shufflescope
