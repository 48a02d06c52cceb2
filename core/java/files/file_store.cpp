#include "core/java/files/file_store.h"

#include "core/base/error.h"

namespace shufflescope::java {

namespace {

constexpr size_t mostOpenFiles = 32;

} // namespace

void FileStore::countFile()
{
    if (files >= limits.files) {
        throw Error(Error::Kind::JobFailed,
                    Message("Files", "The program has made more than %1 files and folders, and was stopped. "
                                     "Is there a loop that never ends?")
                        .arg(limits.files));
    }
    ++files;
}

void FileStore::checkRoomFor(qint64 moreBytes) const
{
    const qint64 limit = m_findScratchFolder ? limits.bytes : std::min(limits.bytes, limits.memoryBytes);
    if (moreBytes > limit - bytes) {
        throw Error(Error::Kind::JobFailed,
                    Message("Files", "The program has written more than %1 MB of files, and was stopped. "
                                     "Is there a loop that never ends?")
                        .arg(limit >> 20));
    }
}

QString FileStore::newScratchPath()
{
    if (m_scratchFolder.isEmpty())
        m_scratchFolder = m_findScratchFolder();
    return m_scratchFolder + u'/' + QString::number(++m_scratchFiles);
}

QFile &FileStore::open(const QString &diskPath, bool isScratch)
{
    if (m_openFiles.size() >= mostOpenFiles && !m_openFiles.contains(diskPath))
        m_openFiles.clear();
    QFile &file = m_openFiles.try_emplace(diskPath, diskPath).first->second;
    if (!file.isOpen() && !file.open((isScratch ? QFile::ReadWrite : QFile::ReadOnly) | QFile::Unbuffered))
        throwFileError(file, isScratch);
    return file;
}

void FileStore::removeScratch(const QString &diskPath)
{
    m_openFiles.erase(diskPath);
    QFile::remove(diskPath);
}

void throwFileError(const QFile &file, bool isScratch)
{
    if (isScratch) {
        throw Error(Error::Kind::Storage, Message("Files", "The program's files cannot be kept in %1: %2")
                                              .arg(file.fileName())
                                              .arg(file.errorString()));
    }
    throw Error(Error::Kind::BadInput, Message("Files", "The file cannot be read: %1").arg(file.errorString()),
                {.file = file.fileName()});
}

} // namespace shufflescope::java
