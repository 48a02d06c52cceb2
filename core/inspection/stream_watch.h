#pragma once

#include "core/inspection/record_bytes.h"
#include "core/java/machine.h"

namespace shufflescope::inspection {

/// Has a Writable write itself, and a new one read that, and tells what each call did to the stream. It finds no
/// parting. `conf` is the Configuration for the new object, or null. The caller keeps both alive. Throws Error if write
/// fails.
PartBytes watchRoundTrip(java::Machine &machine, java::Object *writable, java::Object *conf);

} // namespace shufflescope::inspection
