#pragma once

// Java with a driver is a project. Java without one joins the project that is open. If none is, it is left to
// java_files.h, where a key class, a comparator or a partitioner takes its place in a job of rules.

#include <QStringList>

namespace shufflescope {

class Workbench;

bool isJavaFile(const QString &path);

/// Takes folders, .zip files and .java files, and tells the user of any error.
/// False, with nothing done, if they are no project and no part of one.
bool takeProjectFiles(Workbench &workbench, const QStringList &paths);

/// The same for pasted text.
bool takeProjectText(Workbench &workbench, const QString &text);

} // namespace shufflescope
