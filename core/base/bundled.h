#pragma once

#include <QStringView>

namespace shufflescope {

/// Whether a path names a sample, lesson or data file that is compiled into the program.
inline bool isBundled(QStringView path)
{
    return path.startsWith(u':');
}

} // namespace shufflescope
