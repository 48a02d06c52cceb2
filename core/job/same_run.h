#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// Whether two jobs are equal but for their tours. A change of the tour runs nothing again, so this is how to ask
/// whether a trace is that of a job.
inline bool isSameButForTour(Job a, const Job &b)
{
    a.tour = b.tour;
    return a == b;
}

} // namespace shufflescope
