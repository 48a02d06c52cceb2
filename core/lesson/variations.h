#pragma once

#include "core/job/job.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// The job as a variation or a solution changes it: by its tables and, for a project, then by its `edits`.
/// Throws BadJob, with the line.
Job varied(Job job, const TomlValue &tables, QStringList otherKeys = {});

/// The text of the project's file that `name` names. Throws BadJob, with the line, if there is none.
const QString &sourceNamed(const ProjectSpec &project, const TomlValue &name);

/// Where `piece` starts in a file's text. Throws BadJob, with the line, unless it stands there just once.
qsizetype onlyPlaceOf(const TomlValue &piece, const QString &text, const QString &file);

} // namespace shufflescope
