#pragma once

// A project's job file: the [project] table, and those few settings of the other tables that win over the driver's.

#include "core/job/comments.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// `root` is the whole file. Throws BadJob, also for any table or setting that only a job of rules has.
ProjectSpec readProject(const TomlValue &root);

/// The table `name`, in the form of [project.files], of a file at `path`.
QString boundPathsTable(const QString &name, const std::vector<BoundPath> &files, const QString &path,
                        CommentWriter &comments);

/// All the tables of a file at `path`.
QString projectTables(const ProjectSpec &project, const QString &path, CommentWriter &comments);

/// A table in the form of [project.files].
std::vector<BoundPath> readBoundPaths(const TomlValue &table);

/// The project with each setting and each source text that `tables` has. An empty text removes its file, and
/// project.files replaces all the data. Throws BadJob for any key but a project's and `otherKeys`.
ProjectSpec withProjectSettings(ProjectSpec project, const TomlValue &tables, const QStringList &otherKeys);

} // namespace shufflescope
