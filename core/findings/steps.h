#pragma once

// Finding the step that shows a finding.

#include "core/findings/findings.h"

#include <functional>

namespace shufflescope::checks {

std::optional<int> firstStepWhere(const Trace &trace, const std::function<bool(const Step &)> &matches);

/// Whether the step asks the comparator of `place`, which is Sort or Group.
bool asksComparator(const Trace &trace, const Step &step, CodePlace place);

/// Whether the trace has them all. If so, there is a trace.
bool areTraced(const std::vector<CitedRecord> &records);

/// The first step at which the comparator of `place` gets two of the records; if there is none, one of them; and
/// if it never does, the step that gives the first record. None unless they are traced.
std::optional<int> stepComparing(const Trace *trace, CodePlace place, const std::vector<CitedRecord> &records);

/// The step at which reduce reads the last value of the call that opens with this key.
std::optional<int> lastReadOf(const Trace &trace, Bytes key);
/// The first step at which a reducer writes outside its calls. `trace` may be null.
std::optional<int> closingStepOf(const Trace *trace);

/// The step at which a map emits the first of the records. None unless they are traced.
std::optional<int> stepEmitting(const Trace *trace, const std::vector<CitedRecord> &records);

} // namespace shufflescope::checks
