#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// A ready choice as the job panel offers it: the whole job as it would then be.
struct OfferedChoice {
    Message title;
    Job job;
    bool isCurrent = false;
};

std::vector<OfferedChoice> offeredChoices(const Job &job, CodePlace place);
Job withReducerCount(Job job, int reducers);

} // namespace shufflescope
