#pragma once

#include "core/engine/scratch_folder.h"
#include "core/export/output_file.h"

namespace shufflescope {

/// Where an export goes, and what it may replace.
struct Destination {
    QString path;
    bool overwrite = false;
    /// The job's file and its input files and folders, which are never replaced.
    QStringList sources = {};
};

/// A file or folder that is written beside its destination and appears there whole, at commit(), or not at all.
/// Everything here throws Storage.
class StagedOutput {
public:
    /// Whether an existing folder is one that this export made before, and so may replace.
    using FolderTest = bool (*)(const QString &folder);

    /// With `isEarlierExport` it stages a folder, else a file. It refuses at once what commit() would refuse.
    explicit StagedOutput(Destination destination, FolderTest isEarlierExport = nullptr);

    /// Where to write. Nothing is there yet, and other files put beside it are removed in the end.
    [[nodiscard]] OutputPath place() const;
    void commit() const;

private:
    void requireFreePlace() const;

    Destination m_destination;
    FolderTest m_isEarlierExport;
    /// Absolute, and past any link.
    QString m_target;
    ScratchFolder m_scratch;
};

} // namespace shufflescope
