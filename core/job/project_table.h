#pragma once

// A project's job file: the [project] table, and those few settings of the other tables that win over the driver's.

#include "core/job/comments.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// `root` is the whole file. Throws BadJob, also for any table or setting that only a job of rules has.
ProjectSpec readProject(const TomlValue &root);

/// All the tables of a file at `path`.
QString projectTables(const ProjectSpec &project, const QString &path, CommentWriter &comments);

} // namespace shufflescope
