#pragma once

#include "core/lesson/marking.h"

namespace shufflescope {

/// Of the lines that could have stood in a wrong one's place, the one that starts most like it.
QString nearestLine(const QString &wrong, const QStringList &candidates);
/// A line of output as a sentence quotes it.
QString shownLine(QString line);

/// Why a run's output differs from a model's: a wrong group if there is one, else the first wrong line.
/// Neither run may have failed.
std::optional<RunFault> outputFault(const Trace &run, const Trace &model, OutputMatch match);

} // namespace shufflescope
