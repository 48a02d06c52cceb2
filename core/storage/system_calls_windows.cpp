#include "core/storage/system_calls.h"

#ifdef Q_OS_WIN

#include "core/base/error.h"
#include "core/base/literals.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <io.h>
#include <windows.h>

namespace shufflescope::system_calls {
namespace {

constexpr QStringView verbatimPrefix = uR"(\\?\)";
constexpr QStringView verbatimSharePrefix = uR"(\\?\UNC\)";

/// With a prefix that lifts the limit of 260 characters.
std::wstring verbatim(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(uR"(\\)") ? verbatimSharePrefix.toString() + native.sliced(2)
                                        : verbatimPrefix.toString() + native)
        .toStdWString();
}

bool isHeldOpen(DWORD error)
{
    return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
}

/// A virus scanner or the search index opens each new file for a moment, in which it can be neither renamed nor
/// removed. Returns the last error, or 0.
template <typename Call> DWORD tryPatiently(int milliseconds, const Call &call)
{
    constexpr int pause = 25;
    for (;; milliseconds -= pause) {
        const DWORD error = call() ? 0 : GetLastError();
        if (!isHeldOpen(error) || milliseconds <= 0)
            return error;
        QThread::msleep(pause);
    }
}

/// Empty on a file system that has no owners and no access lists, such as that of most USB sticks.
QByteArray securityOf(const QString &path, SECURITY_INFORMATION part)
{
    const std::wstring name = verbatim(path);
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), part, nullptr, 0, &size);
    QByteArray descriptor(size, '\0');
    return GetFileSecurityW(name.c_str(), part, descriptor.data(), size, &size) ? descriptor : QByteArray();
}

} // namespace

QString realPath(const QString &path)
{
    QString canonical = QFileInfo(path).canonicalFilePath();
    if (canonical.isEmpty() || canonical.startsWith(u':'))
        return canonical;
    const HANDLE file =
        CreateFileW(verbatim(canonical).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return canonical;
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, FILE_NAME_NORMALIZED), L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), FILE_NAME_NORMALIZED));
    CloseHandle(file);
    // Some RAM disks and virtual drives cannot tell.
    const QString real = QString::fromStdWString(name);
    if (!real.startsWith(verbatimPrefix))
        return canonical;
    return real.startsWith(verbatimSharePrefix) ? u"//"_s + real.sliced(verbatimSharePrefix.size()).replace(u'\\', u'/')
                                                : real.sliced(verbatimPrefix.size()).replace(u'\\', u'/');
}

QString makeHiddenFolder(const QString &prefix, QString &reason)
{
    // QTemporaryDir would give it an access list of its own. Files would keep that when they move out, and nobody
    // else could read what a teacher exports to a shared folder.
    DWORD error = ERROR_ALREADY_EXISTS;
    while (error == ERROR_ALREADY_EXISTS) {
        QString path = prefix + QString::number(QRandomGenerator::global()->generate(), 36);
        if (CreateDirectoryW(verbatim(path).c_str(), nullptr)) {
            SetFileAttributesW(verbatim(path).c_str(), FILE_ATTRIBUTE_HIDDEN);
            return path;
        }
        error = GetLastError();
    }
    reason = qt_error_string(static_cast<int>(error));
    return {};
}

Failure rename(const QString &from, const QString &to)
{
    const DWORD error = tryPatiently(2000, [&] {
        return MoveFileExW(verbatim(from).c_str(), verbatim(to).c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
    if (error == 0)
        return std::nullopt;
    return isHeldOpen(error) ? Message("Storage", "Another program has it open, or you may not change it. Close it "
                                                  "there, and try again.")
                                   .text()
                             : qt_error_string(static_cast<int>(error));
}

void removeAll(const QString &path)
{
    const std::wstring name = verbatim(path);
    const DWORD attributes = GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    const bool isFolder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (const QFileInfo info(path); isFolder && !info.isSymbolicLink() && !info.isJunction()) {
        const QDir folder(path);
        for (const QString &entry :
             folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
            removeAll(folder.filePath(entry));
    }
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
    tryPatiently(200, [&] { return isFolder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str()); });
}

void copyPermissions(const QString &from, const QString &to)
{
    if (QByteArray access = securityOf(from, DACL_SECURITY_INFORMATION); !access.isEmpty())
        SetFileSecurityW(verbatim(to).c_str(), DACL_SECURITY_INFORMATION, access.data());
}

bool haveOneOwner(const QString &first, const QString &second)
{
    return securityOf(first, OWNER_SECURITY_INFORMATION) == securityOf(second, OWNER_SECURITY_INFORMATION);
}

Failure syncFile(int descriptor)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number.
    const DWORD error = FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) ? 0 : GetLastError();
    if (error == 0 || error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED)
        return std::nullopt;
    return qt_error_string(static_cast<int>(error));
}

Failure syncFolder(const QString & /*path*/)
{
    // rename() has written the name through already.
    return std::nullopt;
}

void startWritingBack(int /*descriptor*/)
{
}

} // namespace shufflescope::system_calls

#endif
