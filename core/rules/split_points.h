#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"

#include <string>
#include <vector>

namespace shufflescope {

/// The serialised keys at which a run of the job would cut its ranges; none without a range partitioner.
/// For "auto" it reads the input, and gives fewer than reducers - 1 if there are fewer groups than reducers.
std::vector<std::string> splitPointsOf(const Job &job, const Cancellation &cancellation = {});

} // namespace shufflescope
