#pragma once

// Questions about a project's data. Each opens a dialog over the window and returns at once, and the answer is one
// edit of the document's project.

#include "app/window/project/path_bindings.h"
#include "core/base/message.h"

namespace shufflescope {

struct PathQuestion;

/// "FlowDriver reads d:\input. Which file is that?"
Message wordingOf(const PathQuestion &question);

void askForPath(Workbench &workbench, const PathQuestion &question);
/// The user types the path too: a program that only tests whether a path exists is never seen to miss it.
void askForAnotherPath(Workbench &workbench);

/// Data that comes while a project waits for its input is that input. If the project has its input, the user says
/// whether the data replaces it. `startNewJob` is called if not, and at once if no project reads anything.
void offerData(Workbench &workbench, const GivenData &data, const std::function<void()> &startNewJob);

} // namespace shufflescope
