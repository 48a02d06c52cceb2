#pragma once

#include <QFileInfo>

namespace shufflescope::test {

/// A path such as "/jobs" as the system spells it in full: on Windows, with the current drive.
inline QString rooted(const char *path)
{
    return QFileInfo(QString::fromUtf8(path)).absoluteFilePath();
}

} // namespace shufflescope::test
