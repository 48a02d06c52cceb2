#pragma once

// The checks of a job of rules read records as the job lists their fields. A trace holds the bytes that Hadoop would,
// and those are other ones where a pasted class has a write of its own.

#include "core/findings/findings.h"

#include <functional>

namespace shufflescope::checks {

/// Calls `examine` with the trace in listed fields, and gives its findings with records that fit the trace as it is.
/// If some record cannot be read back, `examine` gets no trace.
Findings withListedRecords(std::shared_ptr<const Trace> trace, const Cancellation &cancellation,
                           const std::function<Findings(std::shared_ptr<const Trace>)> &examine);

} // namespace shufflescope::checks
