#pragma once

#include "core/base/error.h"

namespace shufflescope {

/// How far the user has come in one lesson. It is kept in the default QSettings, which are written whole or not at all.
struct LessonProgress {
    /// The page last shown, from 0; the task comes after the pages. -1 if the lesson was never started.
    int place = -1;
    bool finished = false;
    /// The job last checked for the task, or a project as last edited, as a job file beside the lesson.
    QByteArray answer = {};
    /// The solution was shown before the task had been passed. Starting over does not undo that.
    bool sawSolution = false;
};

/// A lesson without a path, which its author is trying, keeps none.
/// Progress that a later version stored in another format reads as none, and is not overwritten.
LessonProgress progressOf(const QString &lessonPath);
/// Returns why it could not be kept, and then the progress that was kept before still stands.
std::optional<Error> keepProgress(const QString &lessonPath, const LessonProgress &progress);

/// The lessons that come with the program, in the order of the course.
QStringList bundledLessons();
/// Other lesson files that have been started and are still there.
QStringList ownLessons();

} // namespace shufflescope
