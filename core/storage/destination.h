#pragma once

#include "core/storage/replacement.h"

namespace shufflescope {

/// Where an export goes, and what it may replace.
struct Destination {
    QString path;
    bool overwrite = false;
    /// The job's file and its input files and folders, which are never replaced.
    QStringList sources = {};
};

/// A Replacement that takes the place of nothing but what its destination allows. Everything here throws Storage.
class StagedOutput {
public:
    /// Whether an existing folder is one that this export made before, and so may replace.
    using FolderTest = bool (*)(const QString &folder);

    /// With `isEarlierExport` it stages a folder, else a file. It refuses at once what commit() would refuse.
    explicit StagedOutput(Destination destination, FolderTest isEarlierExport = nullptr);

    [[nodiscard]] OutputPath place() const { return m_replacement.place(); }
    void commit() const;

private:
    void requireFreePlace() const;

    Destination m_destination;
    FolderTest m_isEarlierExport;
    Replacement m_replacement;
};

} // namespace shufflescope
