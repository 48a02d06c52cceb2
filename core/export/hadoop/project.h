#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"

#include <map>

namespace shufflescope {

/// A job as a Maven project for Hadoop.
struct HadoopProject {
    /// The text of each file, by its path within the project.
    std::map<QString, QString> files;
    /// Where the project departs from the job or from its pasted Java. The README repeats them.
    std::vector<Message> notes;
};

/// `name` gives the project's artifact its name. It reads the start of each input file, to learn its layout, and a
/// sample of the keys if the split points are "auto". Throws Error.
HadoopProject hadoopProjectOf(const Job &job, const QString &name, const Cancellation &cancellation = {});

/// The paths of those files, which need no input to be read. Throws BadJob.
QStringList projectFileNames(const Job &job);

/// The same classes as a project that the app runs, with its sources and its input in the job itself. Throws Error.
Job asProject(const Job &job, const Cancellation &cancellation = {});

/// Whether a folder holds an exported project and nothing else, but for what a build of it leaves.
bool isExportedProject(const QString &folder);

} // namespace shufflescope
