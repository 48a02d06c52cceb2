#pragma once

// What storage needs of the system, and neither Qt nor the standard library does alike everywhere.
// system_calls_posix.cpp and system_calls_windows.cpp each define all of it. A failure is returned as its reason.

#include <QString>

#include <optional>

namespace shufflescope::system_calls {

using Failure = std::optional<QString>;

/// The one name of what exists at `path`: absolute and past any link. On Windows a file has further names, in other
/// letter case, in short form or on a drive that stands for a folder, and those lead to the same result.
QString realPath(const QString &path);

/// Makes a folder whose path is `prefix` and some random characters, and returns that path, or an empty one.
/// What is made in it and then moved out must get the access that it would have had if it were made there.
QString makeHiddenFolder(const QString &prefix, QString &reason);

/// Unlike QFile::rename, this replaces a file, and never falls back on a copy, which could be left half made.
Failure rename(const QString &from, const QString &to);

/// Removes a file, or a folder with its content, as far as it can. It follows no link.
void removeAll(const QString &path);

void copyPermissions(const QString &from, const QString &to);
bool haveOneOwner(const QString &first, const QString &second);

/// These wait until a file's content, or a folder's list of names, is on the disk. A file system that cannot sync at
/// all is no reason to refuse a save.
Failure syncFile(int descriptor);
Failure syncFolder(const QString &path);

/// Asks the system to start writing a file's cache to the disk, and does not wait, so that a later sync has less to
/// do. It promises nothing. On a system that has no such call it does nothing.
void startWritingBack(int descriptor);

} // namespace shufflescope::system_calls
