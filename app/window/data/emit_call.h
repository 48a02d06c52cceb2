#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// The map code of `before`, with the arguments of its emit call following the fields to their places in `after`.
/// A new field gets its name as the argument. Code without exactly one such call comes back as it is.
QString mapCodeFollowingFields(const Job &before, const Job &after);

} // namespace shufflescope
