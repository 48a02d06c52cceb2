#pragma once

// Reads a tree that someone else made, whatever its names. On Linux, Qt cannot spell a name that is not UTF-8.
// On Windows, the standard library cannot follow a path past 260 characters.

#include <QFile>

#include <filesystem>
#include <optional>
#include <vector>

namespace shufflescope {

/// On Windows, junctions and shortcuts are links too. Unknown is what the system would not tell.
enum class EntryKind { File, Folder, Link, Other, Unknown };
EntryKind kindOfEntry(const std::filesystem::path &path);

/// Sorted. None if the folder cannot be read.
std::optional<std::vector<std::filesystem::path>> entriesIn(const std::filesystem::path &folder);

bool openEntry(QFile &file, const std::filesystem::path &path);

} // namespace shufflescope
