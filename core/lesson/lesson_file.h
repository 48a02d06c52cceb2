#pragma once

#include "core/lesson/lesson.h"

namespace shufflescope {

/// Reads a job file that has a [lesson] table. Throws BadJob with the file and line. It runs no job: see rehearse().
Lesson loadLesson(const QString &path);

/// Reads a file of [[term]] tables. Throws BadJob.
std::vector<GlossaryTerm> loadGlossary(const QString &path);

} // namespace shufflescope
