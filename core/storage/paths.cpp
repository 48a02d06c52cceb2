#include "core/storage/paths.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {
namespace {

/// Links may form a ring, so only so many are followed.
QString resolvedPath(const QString &path, int linksLeft)
{
    const QFileInfo info(path);
    if (info.exists())
        return info.canonicalFilePath();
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

bool holdsInput(const QString &path, const QStringList &inputs)
{
    const QString place = resolvedPath(path);
    const auto isHeld = [&](const QFileInfo &input) {
        const QString real = input.canonicalFilePath();
        return real == place || real.startsWith(place + u'/');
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
        return QFileInfo(source).isDir() && QFileInfo(source).canonicalFilePath() == file.path();
    });
}

std::vector<MisencodedEntry> misencodedEntriesIn(const QString &folder, Depth depth)
{
    namespace fs = std::filesystem;
    std::vector<MisencodedEntry> entries;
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
