#pragma once

#include "core/snippets/machine/effects.h"
#include "core/snippets/program.h"

namespace shufflescope::snippets {

/// What every LinkedJob for such a machine has to be given.
const Outlets &machineOutlets();

/// The machine has the linked job to itself for as long as it lives. `effects`, by place, must outlive it.
std::unique_ptr<Machine> machineFor(std::shared_ptr<LinkedJob> linked, std::span<const Effects> effects,
                                    Console console, Cancellation cancellation);

} // namespace shufflescope::snippets
