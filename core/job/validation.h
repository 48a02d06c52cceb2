#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// Throws BadJob if the job's parts don't fit together, such as a rule on a field that the key lacks.
/// It reads no input and compiles no Java.
void validateJob(const Job &job);

} // namespace shufflescope
