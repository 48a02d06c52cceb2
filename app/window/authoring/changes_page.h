#pragma once

#include "core/authoring/handout.h"

#include <functional>

class QWidget;

namespace shufflescope {

/// The page on which a teacher ticks what students may change. It edits `assignment`, and calls `edited` after each
/// change. Both references must outlive it.
QWidget *newChangesPage(const Solution &solution, AssignmentSpec &assignment, std::function<void()> edited);

} // namespace shufflescope
