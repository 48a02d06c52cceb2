#pragma once

#include "app/render/render.h"

namespace shufflescope {

/// These write to the absolute `path` through ffmpeg, and may leave files beside it. They throw Storage or Cancelled.
void writeGif(const Trace &trace, const QString &path, const RenderOptions &options);
void writeMp4(const Trace &trace, const QString &path, const RenderOptions &options);

} // namespace shufflescope
