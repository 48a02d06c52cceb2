#pragma once

// A recovery copy is a job file of any size, which need not be valid. Its first line is a comment that holds, as JSON,
// all else that the window needs to go on. So one rename replaces the whole of it.

#include "app/window/session/document.h"

namespace shufflescope {

struct UnsavedWork {
    Job job;
    /// The file that the job had been opened from, if any, and what Document::fileDigest() said of it.
    QString path;
    QByteArray fileDigest;
    /// If not, the table or the lesson is all that is unsaved.
    bool isJobModified = true;
    std::optional<TypedTable> table;
    QMap<QString, QByteArray> editedDigests = {};
    std::optional<UnsavedLesson> lesson = {};
};

/// Throws Storage.
void writeRecoveryCopy(const UnsavedWork &work, const QString &copy);
/// Throws BadJob.
UnsavedWork readRecoveryCopy(const QString &copy);
void removeRecoveryCopy(const QString &copy);

} // namespace shufflescope
