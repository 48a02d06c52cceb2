#pragma once

#include "core/export/hadoop/project.h"
#include "core/project/project_run.h"

namespace shufflescope {

/// The user's own sources, unchanged but in UTF-8, laid out for Maven with a pom.xml. It has the files that the driver
/// names, directly or through others, so that an unfinished file beside them cannot break the build. Throws BadJob.
HadoopProject mavenProjectOf(const Project &project, const QString &name, const Cancellation &cancellation = {});

/// Whether a folder is empty, or is one that was exported before.
bool isExportedMavenProject(const QString &folder);

} // namespace shufflescope
