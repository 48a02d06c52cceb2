#pragma once

// Whether a video was written to its end. ffmpeg cannot be asked: some versions exit with 0 when the disk is full, and
// any may print a harmless warning. But both formats are a chain of pieces that state their own length, so a file is
// whole if that chain ends exactly where the file does.

#include <QString>

namespace shufflescope {

bool isWholeGif(const QString &path);
bool isWholeMp4(const QString &path);

} // namespace shufflescope
