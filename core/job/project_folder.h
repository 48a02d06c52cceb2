#pragma once

#include <QStringList>

namespace shufflescope {

/// The names of the job files that lie in a project's folder and have sources in it. They hold the user's choice of
/// driver and data. `folder` must be absolute and clean.
QStringList jobFilesIn(const QString &folder);

} // namespace shufflescope
