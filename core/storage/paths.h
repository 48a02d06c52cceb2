#pragma once

// Questions about where a path leads and what a folder holds.

#include <QOperatingSystemVersion>
#include <QStringList>

#include <filesystem>
#include <vector>

namespace shufflescope {

/// An absolute path without links, whether or not anything is there yet.
QString resolvedPath(const QString &path);

/// Windows takes names that differ only in letter case for one.
constexpr Qt::CaseSensitivity pathCase = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
                                             ? Qt::CaseInsensitive
                                             : Qt::CaseSensitive;

/// These take resolved paths. A folder is within itself.
bool isSamePath(const QString &first, const QString &second);
bool isWithinFolder(const QString &path, const QString &folder);

/// Whether `path` is, or is a folder around, one of `inputs` (files or folders, as in InputSpec). Links are followed.
bool holdsInput(const QString &path, const QStringList &inputs);

/// Whether a job that reads one of these folders would take a new file at `path` for more input.
bool wouldBecomeInput(const QString &path, const QStringList &sources);

/// An entry of a folder whose name is not UTF-8, as after unpacking a ZIP archive from Chinese Windows.
/// A QString cannot spell such a name, so QFile cannot open it and QDir leaves it out without a word.
struct MisencodedEntry {
    std::filesystem::path path;
    /// The name with its bytes spelt as in a URL: "%B3%C9.txt".
    QString name;
};

enum class Depth { Folder, Subfolders };
std::vector<MisencodedEntry> misencodedEntriesIn(const QString &folder, Depth depth = Depth::Folder);

} // namespace shufflescope
