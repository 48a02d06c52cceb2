#pragma once

#include "core/base/error.h"

#include <QDir>

#include <memory>

class QLockFile;

namespace shufflescope {

/// A hidden folder, removed with its content when this object goes. Only this user can open it, except on Windows,
/// where it is as private as its parent.
/// If the process is killed, removeAbandonedScratch removes it at the next start, wherever it lies.
class ScratchFolder {
public:
    /// To move a finished file into place, choose the folder that it is meant for as `parent`. Throws Storage.
    explicit ScratchFolder(const QString &parent = QDir::tempPath());
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString filePath(const QString &name) const;

    /// Renames `staged`, a file or folder in here, to `target`. What was at `target`, which then must lie in the
    /// parent, is removed only once the new one is in place, and comes back after a failure or a kill. Throws Storage.
    void moveIntoPlace(const QString &staged, const QString &target) const;

private:
    std::unique_ptr<ScratchFolder> m_signpost;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

/// Removes the scratch folders in `parent` whose process is gone. Each program calls it when it starts.
void removeAbandonedScratch(const QString &parent = QDir::tempPath());

} // namespace shufflescope
