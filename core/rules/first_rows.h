#pragma once

#include "core/input/input.h"

namespace shufflescope {

/// The input as if it ended after so many rows. The splits that lie wholly beyond them are gone. Throws BadInput.
std::unique_ptr<Input> firstRows(std::unique_ptr<Input> whole, qint64 rows, const Cancellation &cancellation);

} // namespace shufflescope
