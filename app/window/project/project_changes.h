#pragma once

#include "core/trace/comparison.h"

namespace shufflescope {

struct ProjectOutcome;

/// How two runs of a project were set up differently, whether the user changed it here or in their IDE.
std::vector<JobChange> changesBetween(const ProjectOutcome &before, const ProjectOutcome &after);

/// The spec that runs the Java of `run` again, whatever its files hold by now.
ProjectSpec specToRepeat(const ProjectOutcome &run, const std::map<QString, QString> &stored);

} // namespace shufflescope
