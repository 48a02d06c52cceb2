#pragma once

#include "core/findings/replay.h"
#include "core/project/job_copy.h"

namespace shufflescope::checks {

/// Runs one reduce task of a copy of `job` on these groups. `out` also gets what it writes aside. Throws JobFailed.
void reduceOnCopy(JobCode &job, const JobChanges &changes, int reducer, GroupStream &groups, LineSink &out);

/// A project's reducer pulls its own groups, and cannot be paused between two calls. So when the first call is asked
/// for, the whole task is run, and its lines are kept in a temporary file. All the arguments must outlive the result.
std::unique_ptr<ReduceReplay> storedReplay(const CheckedRun &run, JobCode &job, const ReducerInputs &inputs,
                                           int reducer, Variation variation);

} // namespace shufflescope::checks
