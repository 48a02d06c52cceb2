#pragma once

#include "core/authoring/handout.h"

namespace shufflescope {

class Workbench;

/// Makes or changes the assignment of the open job, whose run is `solution`. Once the teacher's file and the students'
/// copy are saved, the open job is the teacher's file.
void showAssignmentDialog(Workbench &workbench, Solution solution);

} // namespace shufflescope
