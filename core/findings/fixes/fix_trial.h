#pragma once

#include "core/findings/findings.h"
#include "core/project/project_run.h"

namespace shufflescope::fixes {

/// Checks a project, and tries no fixes.
using Check = std::function<Findings(const Project &project, const ProjectOptions &options)>;

ProjectSources withFix(ProjectSources sources, const Fix &fix);

/// Gives each finding the first of its candidates with which the project compiles and has that finding no more.
void chooseFixes(Findings &findings, const Project &project, const ProjectOptions &options, const Check &check);

} // namespace shufflescope::fixes
