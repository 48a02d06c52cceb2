#pragma once

#include "core/java/files/file_system.h"

#include <QFile>

namespace shufflescope::java {

/// What the files of one file system share: the count of what they take up, and their way to the disk.
class FileStore {
public:
    FileStore(const FileLimits &fileLimits, std::function<QString()> scratchFolder)
        : limits(fileLimits), m_findScratchFolder(std::move(scratchFolder))
    {
    }

    /// Both throw JobFailed at a limit.
    void countFile();
    void checkRoomFor(qint64 moreBytes) const;

    /// A numbered name in the scratch folder. No name that the program chose is ever used on the disk.
    QString newScratchPath();
    /// Only a few files are kept open, so the result is good until the next call. The user's are opened read-only.
    QFile &open(const QString &diskPath, bool isScratch);
    void removeScratch(const QString &diskPath);

    const FileLimits limits;
    qint64 files = 0;
    qint64 bytes = 0;
    qint64 bytesInMemory = 0;

private:
    std::function<QString()> m_findScratchFolder;
    QString m_scratchFolder;
    qint64 m_scratchFiles = 0;
    std::map<QString, QFile> m_openFiles;
};

/// What to throw when reading or writing one of those files has failed.
[[noreturn]] void throwFileError(const QFile &file, bool isScratch);

} // namespace shufflescope::java
