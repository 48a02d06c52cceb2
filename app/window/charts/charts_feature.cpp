#include "app/window/charts/charts_feature.h"

namespace shufflescope {

void installCharts(Workbench &)
{
}

} // namespace shufflescope
