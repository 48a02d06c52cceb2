#pragma once

#include <QString>

namespace shufflescope {

/// Whether a folder has a pom.xml that one of our exports wrote.
bool hasExportedPom(const QString &folder);

} // namespace shufflescope
