#include "core/storage/disk_entries.h"

#include <QDir>

#include <algorithm>
#include <cstdio>

namespace shufflescope {

#ifdef Q_OS_WIN

EntryKind kindOfEntry(const std::filesystem::path &path)
{
    const QFileInfo info(path);
    if (info.isSymLink() || info.isJunction())
        return EntryKind::Link;
    return info.isDir() ? EntryKind::Folder : info.isFile() ? EntryKind::File : EntryKind::Unknown;
}

std::optional<std::vector<std::filesystem::path>> entriesIn(const std::filesystem::path &folder)
{
    // A folder that can be read lists at least itself.
    const QStringList names = QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Name);
    if (names.isEmpty())
        return std::nullopt;
    std::vector<std::filesystem::path> entries;
    for (const QString &name : names) {
        if (name != u"." && name != u"..")
            entries.push_back(folder / name.toStdWString());
    }
    return entries;
}

bool openEntry(QFile &file, const std::filesystem::path &path)
{
    file.setFileName(path);
    return file.open(QIODevice::ReadOnly);
}

#else

EntryKind kindOfEntry(const std::filesystem::path &path)
{
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    if (error)
        return EntryKind::Unknown;
    if (is_symlink(status))
        return EntryKind::Link;
    return is_directory(status) ? EntryKind::Folder : is_regular_file(status) ? EntryKind::File : EntryKind::Other;
}

std::optional<std::vector<std::filesystem::path>> entriesIn(const std::filesystem::path &folder)
{
    std::error_code error;
    std::vector<std::filesystem::path> entries;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error))
        entries.push_back(entry->path());
    if (error)
        return std::nullopt;
    std::ranges::sort(entries);
    return entries;
}

bool openEntry(QFile &file, const std::filesystem::path &path)
{
    std::FILE *stream = std::fopen(path.c_str(), "rbe");
    return stream != nullptr && file.open(stream, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
}

#endif

} // namespace shufflescope
