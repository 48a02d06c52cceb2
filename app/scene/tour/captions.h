#pragma once

// What the tour says where one step's narration would not do: at its start, and while repeats run.

#include "app/scene/moment.h"

namespace shufflescope {

Sentences tellWholeJob(const Trace &trace);
Sentences tellOtherRecords(const Trace &trace, qint64 count);
Sentences tellOtherSpills(qint64 count);
Sentences tellMapsEnding(const Trace &trace);
Sentences tellCopyStart(const Trace &trace);
Sentences tellCopying(const Trace &trace, int reducer);
Sentences tellReducersMerging(const Trace &trace);
Sentences tellOtherGroups(const Trace &trace);

} // namespace shufflescope
