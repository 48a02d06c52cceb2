#pragma once

#include "core/java/compiler/image.h"
#include "core/java/program.h"

namespace shufflescope::java {

/// The image must outlive the machine.
std::unique_ptr<Machine> machineFor(const Image &image, Console console, Cancellation cancellation);

} // namespace shufflescope::java
