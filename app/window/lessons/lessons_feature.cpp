#include "app/window/lessons/lessons_feature.h"

namespace shufflescope {

void installLessons(Workbench &)
{
}

} // namespace shufflescope
