#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// A text that changes when one of the job's files, data or Java, is changed, added or removed. It reads no file whole.
QString stampOf(const Job &job);

/// The same for some files and folders.
QString stampOf(const QStringList &paths);

} // namespace shufflescope
