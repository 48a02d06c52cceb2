#include "app/window/findings/findings_feature.h"

namespace shufflescope {

void installFindings(Workbench &)
{
}

} // namespace shufflescope
