#pragma once

#include "core/input/preview/generator.h"

#include <functional>

class QWidget;

namespace shufflescope {

/// A row of controls for made-up data. It calls `generate` each time it is shown and after each change.
QWidget *newGeneratorBar(std::function<void(const GeneratorSettings &)> generate);

} // namespace shufflescope
