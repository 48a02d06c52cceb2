#pragma once

#include "core/lesson/lesson.h"

namespace shufflescope {

class TomlValue;

/// Reads a job file that has a [lesson] table. Throws BadJob with the file and line. It runs no job: see rehearse().
Lesson loadLesson(const QString &path);
/// The same for text. `path` names the file in errors and anchors its relative paths.
Lesson parseLesson(const QByteArray &toml, const QString &path);

/// A page's `from` or `to`, and its `choices`, which may be absent. They throw BadJob.
std::optional<LessonStop> readLessonStop(const TomlValue &table);
std::vector<PredictionChoice> readLessonChoices(const TomlValue &list);

/// Reads a file of [[term]] tables. Throws BadJob.
std::vector<GlossaryTerm> loadGlossary(const QString &path);

} // namespace shufflescope
