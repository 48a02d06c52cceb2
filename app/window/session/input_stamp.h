#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// A text that changes when one of the input's files is changed, added or removed. It reads no file whole.
QString stampOf(const InputSpec &input);

} // namespace shufflescope
