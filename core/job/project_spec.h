#pragma once

#include "core/engine/shuffle_spec.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace shufflescope {

/// What a program finds at one of its paths.
struct BoundPath {
    /// As the program spells it: "d:\input\flow.txt", "hdfs://hdp01:9000/data".
    QString path;
    /// The absolute path of our file or folder. Empty if there is `text`.
    QString file = {};
    /// Rows that the job itself holds.
    std::optional<QString> text = {};

    bool operator==(const BoundPath &) const = default;
};

/// Settings that win over the driver's, in every job that it submits.
struct ProjectOverrides {
    /// Cuts each split into map tasks of so many records.
    std::optional<qint64> recordsPerMap = {};
    /// A map-only job stays one.
    std::optional<int> reducers = {};
    std::optional<qint64> bufferBytes = {};
    std::optional<double> spillPercent = {};
    std::optional<int> mergeFactor = {};

    [[nodiscard]] ShuffleSpec appliedTo(const ShuffleSpec &configured) const
    {
        return {bufferBytes.value_or(configured.bufferBytes), spillPercent.value_or(configured.spillPercent),
                mergeFactor.value_or(configured.mergeFactor)};
    }
    bool operator==(const ProjectOverrides &) const = default;
};

/// Whether tasks share the driver's static fields, as in an IDE's local runner, or have their own, as on a cluster.
enum class Statics { Shared, PerTask };

/// A whole Hadoop program, and what it needs to run: the [project] table of a job file.
struct ProjectSpec {
    /// Absolute paths of folders, .java files and .zip files. A job file stores them relative to itself.
    QStringList sources = {};
    /// Source files that the job itself holds, by name: pasted ones, and edits that are not saved yet. One whose name
    /// is that of a file in `sources` stands in for that file.
    std::map<QString, QString> sourceTexts = {};
    /// The driver's class, with its package. Empty: the only one.
    QString main = {};
    /// Unset: "in" and "out".
    std::optional<QStringList> args = {};
    /// Of the sources. Empty: UTF-8.
    QString encoding = {};
    Statics statics = Statics::Shared;
    std::vector<BoundPath> files = {};
    /// The absolute path of a file or folder that is bound to the first job's input path, whatever that is.
    QString input = {};
    ProjectOverrides overrides = {};

    bool operator==(const ProjectSpec &) const = default;
};

} // namespace shufflescope
