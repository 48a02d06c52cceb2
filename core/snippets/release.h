#pragma once

#include "core/job/job.h"

namespace shufflescope::snippets {

/// The oldest Java, from 8 on, whose library has every method that the job calls. Requires a job that compiles.
int libraryReleaseOf(const Job &job);

} // namespace shufflescope::snippets
