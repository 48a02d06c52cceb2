#include "app/window/job_panel/ready_choices.h"

namespace shufflescope {

std::vector<OfferedChoice> offeredChoices(const Job &, CodePlace)
{
    return {};
}

Job withReducerCount(Job job, int reducers)
{
    job.partition.reducers = reducers;
    return job;
}

} // namespace shufflescope
