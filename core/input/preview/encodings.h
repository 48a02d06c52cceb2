#pragma once

#include "core/input/preview/preview.h"
#include "core/input/source.h"

namespace shufflescope {

/// The source's first line that is not plain ASCII, as each offered encoding reads it. The user does the choosing.
std::vector<EncodingSample> sampleEncodings(InputSource source, const Cancellation &cancellation);

} // namespace shufflescope
