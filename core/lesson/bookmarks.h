#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// Names a step, with no note.
Bookmark bookmarkAt(const Trace &trace, int step);

/// -1 if the bookmark is in another job, or the run no longer has such a step.
int stepOf(const Trace &trace, const Bookmark &bookmark);

} // namespace shufflescope
