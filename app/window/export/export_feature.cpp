#include "app/window/export/export_feature.h"

namespace shufflescope {

void installExport(Workbench &)
{
}

} // namespace shufflescope
