#pragma once

#include "core/engine/counters.h"

namespace shufflescope {

/// The content of counters.json.
QByteArray countersToJson(const Counters &counters);

} // namespace shufflescope
