#pragma once

#include <QStringView>

#include <optional>

namespace shufflescope::snippets {

/// The nearest double, or float, to digits with an optional point and exponent and no sign; unset for other text.
std::optional<double> parseDecimal(QStringView text, bool asFloat);

} // namespace shufflescope::snippets
