#include "core/storage/disk_sync.h"

#include <QDir>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace shufflescope {
namespace {

/// The system's error number, or 0. A file system that cannot sync at all is no reason to refuse a save.
int syncDescriptor(int descriptor)
{
#ifdef Q_OS_WIN
    const int error = _commit(descriptor) == 0 ? 0 : errno;
#else
    const int error = fsync(descriptor) == 0 ? 0 : errno;
#endif
    return error == EINVAL || error == ENOTSUP || error == ENOSYS ? 0 : error;
}

} // namespace

void syncContent(const OutputPath &place)
{
    if (QFileInfo(place.path).isDir()) {
        const QDir folder(place.path);
        for (const QString &name : folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            syncContent({folder.filePath(name), QDir(place.name).filePath(name)});
        syncNames(place);
        return;
    }
    QFile file(place.path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        throw cannotWrite(place.name, file.errorString());
    if (const int error = syncDescriptor(file.handle()))
        throw cannotWrite(place.name, qt_error_string(error));
}

void startWritingBack([[maybe_unused]] const QFile &file)
{
#ifdef Q_OS_LINUX
    // With this flag alone, a failure stays for the sync to report.
    sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void syncNames([[maybe_unused]] const OutputPath &folder)
{
#ifndef Q_OS_WIN
    // A folder that may be written but not read cannot be opened.
    const int descriptor = open(QFile::encodeName(folder.path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    const int error = syncDescriptor(descriptor);
    close(descriptor);
    if (error != 0)
        throw cannotWrite(folder.name, qt_error_string(error));
#endif
}

} // namespace shufflescope
