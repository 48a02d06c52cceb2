#pragma once

// A program names paths that mean nothing on this machine. A binding says which of the user's files, or which rows,
// it finds at one of them. Some are in the job, and others were made during the last run.

#include "core/job/job.h"

namespace shufflescope {

class Workbench;
struct DataFile;

/// Files and folders of the user's, or else rows.
struct GivenData {
    QStringList files = {};
    QString rows = {};
};

/// The job's bindings, then those that the last run made, then the paths that it missed, which have no content.
std::vector<BoundPath> knownPathsOf(const Workbench &workbench);

/// The document's job, with `data` in place of whatever its project found at `path` or below it.
Job withDataAt(const Workbench &workbench, const QString &path, const GivenData &data);

/// Those of the project's own files that may be its input: none of a build tool's, and no documents.
std::vector<DataFile> likelyInputsOf(const Workbench &workbench);
/// A file in a .zip has no path that a job could name, so its rows are given. Throws Error.
GivenData dataOf(const DataFile &file);

/// What the project finds at `path`, if that is a small text. Else empty.
QString editableRowsAt(const Workbench &workbench, const QString &path);

} // namespace shufflescope
