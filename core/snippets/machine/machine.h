#pragma once

#include "core/snippets/compiler/image.h"
#include "core/snippets/program.h"

namespace shufflescope::snippets {

/// The image must outlive the machine.
std::unique_ptr<Machine> machineFor(const Image &image, Console console, Cancellation cancellation);

} // namespace shufflescope::snippets
