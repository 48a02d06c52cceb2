#pragma once

#include "core/base/message.h"

namespace shufflescope {

/// A job that is compiled into the program.
struct Sample {
    QString path;
    Message title;
};

std::vector<Sample> allSamples();
/// The job that the window opens on.
QString firstSamplePath();

/// What to call the job that came from `path`: a sample's title, the file's name, or "Untitled job".
QString jobTitle(const QString &path);

} // namespace shufflescope
