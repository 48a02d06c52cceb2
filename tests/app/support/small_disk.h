#pragma once

#include <QString>

namespace shufflescope::test {

/// Gives this process, and those that it starts, mounts of their own. It must come before any other thread.
/// False where the system does not allow it.
bool enterOwnMountNamespace();

/// A real file system of a few megabytes, mounted over a folder for as long as this object lasts.
/// Requires that enterOwnMountNamespace() succeeded.
class SmallDisk {
public:
    explicit SmallDisk(QString folder);
    ~SmallDisk();
    Q_DISABLE_COPY_MOVE(SmallDisk)

    [[nodiscard]] QString path(const QString &name) const { return m_folder + '/' + name; }
    /// Fills it with the file ".filler", up to so many free blocks.
    void fill(int freeBlocks = 0) const;
    void makeRoom() const;

private:
    QString m_folder;
};

} // namespace shufflescope::test
