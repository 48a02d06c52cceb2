#include "core/storage/paths.h"

#include "core/storage/system_calls.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {
namespace {

/// Links may form a ring, so only so many are followed.
QString resolvedPath(const QString &path, int linksLeft)
{
    const QFileInfo info(path);
    if (info.exists())
        return system_calls::realPath(path);
    if (info.isSymLink() && linksLeft > 0)
        return resolvedPath(info.symLinkTarget(), linksLeft - 1);
    const QFileInfo clean(QDir::cleanPath(info.absoluteFilePath()));
    return clean.path() == clean.filePath() ? clean.filePath()
                                            : QDir(resolvedPath(clean.path(), linksLeft)).filePath(clean.fileName());
}

} // namespace

QString resolvedPath(const QString &path)
{
    constexpr int mostLinks = 40;
    return resolvedPath(path, mostLinks);
}

bool isSamePath(const QString &first, const QString &second)
{
    return first.compare(second, pathCase) == 0;
}

bool isWithinFolder(const QString &path, const QString &folder)
{
    return QString(path + u'/').startsWith(folder.endsWith(u'/') ? folder : folder + u'/', pathCase);
}

bool holdsInput(const QString &path, const QStringList &inputs)
{
    const QString place = resolvedPath(path);
    const auto isHeld = [&](const QFileInfo &input) {
        return input.exists() && isWithinFolder(system_calls::realPath(input.filePath()), place);
    };
    return std::any_of(inputs.begin(), inputs.end(), [&](const QString &input) {
        const QFileInfoList files = QDir(input).entryInfoList(QDir::Files);
        return isHeld(QFileInfo(input)) || std::any_of(files.begin(), files.end(), isHeld);
    });
}

bool wouldBecomeInput(const QString &path, const QStringList &sources)
{
    const QFileInfo file(resolvedPath(path));
    if (file.fileName().startsWith(u'_') || file.fileName().startsWith(u'.'))
        return false;
    return std::ranges::any_of(sources, [&](const QString &source) {
        return QFileInfo(source).isDir() && isSamePath(system_calls::realPath(source), file.path());
    });
}

std::vector<MisencodedEntry> misencodedEntriesIn(const QString &folder, Depth depth)
{
    namespace fs = std::filesystem;
    std::vector<MisencodedEntry> entries;
    // Windows keeps every name in UTF-16, as a QString does.
    if constexpr (std::is_same_v<fs::path::value_type, wchar_t>)
        return entries;
    std::error_code error;
    fs::recursive_directory_iterator entry(QFileInfo(folder).filesystemFilePath(),
                                           fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        if (depth == Depth::Folder)
            entry.disable_recursion_pending();
        const fs::path &path = entry->path();
        if (QFileInfo(path).filesystemFilePath() != path) {
            const QByteArray bytes = QByteArray::fromStdString(path.filename().string());
            entries.push_back({path, QString::fromLatin1(bytes.toPercentEncoding())});
        }
    }
    return entries;
}

} // namespace shufflescope
