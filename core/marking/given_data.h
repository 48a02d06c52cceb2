#pragma once

// A student's program may read any path: an argument, d:\input or hdfs://master:9000/data. So the assignment's data is
// kept as plain files with the part that each plays in the solution, and is then put wherever a program looks for it.

#include "core/job/job.h"
#include "core/project/project_run.h"

namespace shufflescope::marking {

struct GivenFile {
    /// With the normal path at which the solution finds it.
    BoundPath source;
    /// The path that the solution names: the same one, or that of a folder around it.
    QString root;
    /// The solution's job whose input it is, from 0. None for a cache file, or any other that its code reads.
    std::optional<int> job;
};
using GivenData = std::vector<GivenFile>;

QString lastNameOf(const QString &path);
/// Whether `path` is `root`, or lies within it.
bool liesAt(const QString &path, const QString &root);
/// The last name of its path or, if that is one such as "in", the name of the file behind it.
QString ownNameOf(const GivenFile &file);
/// The path of `name` in `folder`, with a number before the name if that is taken.
QString freePath(const QString &folder, const QString &name, const std::function<bool(const QString &)> &isTaken);

/// The input of a job of rules. Throws BadInput.
GivenData dataOf(const InputSpec &input);
/// What a project was given in a run. Throws BadInput.
GivenData dataOf(const ProjectSpec &project, const ProjectResult &run);
/// A project's data, with that which `hidden` replaces. Throws BadInput.
GivenData replacedBy(GivenData data, const HiddenData &hidden);

/// Gives `change` the rows in the first `mostBytes` of each input file that is not packed. There is at least one.
GivenData withRowsChanged(GivenData data, const QString &encoding, qint64 mostBytes,
                          const std::function<QStringList(const QStringList &)> &change);

/// Which rows of each input file are left in a part of the data.
enum class RowChoice { FirstHalf, SecondHalf, FirstRow };
/// It may keep fewer rows of a large file. The first row always stays, since it may be a header.
GivenData withFewerRows(GivenData data, RowChoice choice, const QString &encoding);

/// The files that are a job's input, in place of `input`'s own.
InputSpec withGivenData(InputSpec input, const GivenData &data);

} // namespace shufflescope::marking
