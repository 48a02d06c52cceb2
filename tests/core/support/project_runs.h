#pragma once

#include "core/project/project_run.h"

namespace shufflescope::test {

struct ProjectRun {
    ProjectResult result;
    /// To System.out.
    QString printed;
    /// If it was watched: each row as "file:line:text" with the file's bare name, each record that a map emitted as
    /// "name=text,... -> name=text,...", and each line of output.
    QStringList rows;
    QStringList records;
    QStringList lines;
    std::vector<JobOutline> outlines;
};

/// A program that does not compile has that error as its failure.
ProjectRun runProject(const ProjectSpec &spec, ProjectOptions options = {}, bool isWatched = false);

/// A project of one class, Driver, in Driver.java. `members` are on line 2 and after, and `setUp` follows them. It is
/// part of a main that has made `job`, with the paths "in" and "out", and that then runs it and exits with 0 or 1.
/// "in" holds `input`.
ProjectSpec smallProject(const QString &members, const QString &setUp, const QString &input = "b\na\nc\n");

/// All that a job's part files hold, one after another.
QByteArray outputOf(const JobResult &job);

} // namespace shufflescope::test
