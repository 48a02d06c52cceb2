#pragma once

// Finding the step that shows a finding.

#include "core/trace/trace.h"

#include <functional>

namespace shufflescope::checks {

/// -1 if no step matches.
int firstStepWhere(const Trace &trace, const std::function<bool(const Step &)> &matches);

/// Whether the step asks the comparator of `place`, which is Sort or Group.
bool asksComparator(const Trace &trace, const Step &step, CodePlace place);

/// The first step at which the comparator of `place` gets two of the records; if there is none, one of them; and if it
/// never does, the step that gives the first of them.
int stepComparing(const Trace &trace, CodePlace place, const std::vector<RecordId> &records);

} // namespace shufflescope::checks
