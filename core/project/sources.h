#pragma once

#include "core/base/cancellation.h"
#include "core/java/program.h"
#include "core/job/project_spec.h"

#include <QSet>

namespace shufflescope {

/// A file of a project that is no source: perhaps its input.
struct DataFile {
    /// Its path on the disk, or the path of its .zip followed by its path in there.
    QString path;
    /// Its path within the folder or the .zip that the job names.
    QString pathInProject;
    /// The .zip that holds it, if one does.
    QString archive = {};
};

/// What the folders, files and archives of a project hold.
struct ProjectSources {
    /// Sorted by path, which is as in DataFile, or else the name under which the job holds the text.
    std::vector<java::SourceFile> java;
    /// Sorted by path. Hidden files, and those that a build has made, are left out.
    std::vector<DataFile> data;
};

/// Whether a file is hidden, or lies in a folder that is hidden or that a build has made. `all` has the paths of all
/// files that are beside it or its folders.
bool isLeftOutOfProject(const QString &path, const QSet<QString> &all);

/// Reads the .java files. Without an encoding in `spec`, a file that is not UTF-8 is read as GB18030, if it is that.
/// Throws BadJob, also for more source than any student's project has.
ProjectSources loadSources(const ProjectSpec &spec, const Cancellation &cancellation = {});

} // namespace shufflescope
