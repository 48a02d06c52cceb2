#include "core/storage/system_calls.h"

#ifndef Q_OS_WIN

#include "core/base/literals.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

namespace shufflescope::system_calls {

QString realPath(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

QString makeHiddenFolder(const QString &prefix, QString &reason)
{
    QTemporaryDir folder(prefix + u"XXXXXX"_s);
    folder.setAutoRemove(false);
    reason = folder.errorString();
    return folder.isValid() ? folder.path() : QString();
}

Failure rename(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return error ? Failure(qt_error_string(error.value())) : std::nullopt;
}

void removeAll(const QString &path)
{
    std::error_code ignored;
    std::filesystem::remove_all(QFileInfo(path).filesystemFilePath(), ignored);
}

void copyPermissions(const QString &from, const QString &to)
{
    QFile::setPermissions(to, QFile::permissions(from));
}

bool haveOneOwner(const QString &first, const QString &second)
{
    return QFileInfo(first).ownerId() == QFileInfo(second).ownerId();
}

Failure syncFile(int descriptor)
{
    if (fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS)
        return std::nullopt;
    return qt_error_string(errno);
}

Failure syncFolder(const QString &path)
{
    // A folder that may be written but not read cannot be opened.
    const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return std::nullopt;
    Failure failure = syncFile(descriptor);
    close(descriptor);
    return failure;
}

void startWritingBack([[maybe_unused]] int descriptor)
{
#ifdef Q_OS_LINUX
    // With this flag alone, a failure stays for the sync to report.
    sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

} // namespace shufflescope::system_calls

#endif
