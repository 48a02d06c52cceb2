#pragma once

#include "app/render/web/page_run.h"
#include "app/scene/upright.h"

#include <QJsonObject>

#include <array>

namespace shufflescope {

/// The two sizes at which a page's scenes are laid out. The first fits a phone that is held sideways, and is enlarged
/// on a laptop.
constexpr std::array<QSizeF, 2> pageShapes = {QSizeF(784, 334), uprightPicture};

/// All that the script knows of one run: RunData in resources/web/types.js. `progress` gets values from 0 to 1.
QJsonObject dataOfRun(const PageRun &run, const Cancellation &cancellation,
                      const std::function<void(double)> &progress);

} // namespace shufflescope
