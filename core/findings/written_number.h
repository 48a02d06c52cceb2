#pragma once

#include <optional>
#include <string_view>

namespace shufflescope::checks {

/// The value of a number as people write it: 05, -3.5, 1e6, $1,200.00, (45), 12 %, 1.234,50 €. `text` is UTF-8, and
/// `decimalMark` is a point or a comma. None for any other text.
std::optional<double> writtenNumber(std::string_view text, char decimalMark);

} // namespace shufflescope::checks
