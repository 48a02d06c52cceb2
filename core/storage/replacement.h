#pragma once

// Every file that the user keeps is written through this class.
//
// A file that is written in place is lost if the disk fills up or the power fails half way. So the new content goes to
// a scratch folder on the same disk, and takes the old file's name in one rename. Two things must come before that
// rename. Each buffer must be flushed and the flush checked, since a small write reaches the system only then. And the
// system must be told to put the content on the disk, since it may otherwise store the rename first.

#include "core/storage/output_file.h"
#include "core/storage/scratch_folder.h"

namespace shufflescope {

/// A file or folder that appears at its path whole, at commit(), or not at all. Everything here throws Storage.
class Replacement {
public:
    /// A link at `path` stays, and what it leads to is replaced.
    explicit Replacement(const QString &path);

    /// Absolute, and past any link.
    [[nodiscard]] const QString &target() const { return m_target; }
    /// Where to write. Nothing is there yet, and other files put beside it are removed in the end.
    [[nodiscard]] OutputPath place() const;
    /// Requires that every file at place() is closed. Missing folders are made, and a file keeps its permissions.
    void commit() const;

private:
    QString m_name;
    QString m_target;
    ScratchFolder m_scratch;
};

/// Refuses a path whose folder is missing, and one that holds anything but a file that the user may write.
void requireWritableFile(const QString &path);

/// Writes a whole file at once, or leaves the old one. It refuses what requireWritableFile refuses.
void replaceFile(const QString &path, QByteArrayView content);

} // namespace shufflescope
