#pragma once

// Whole source files find their own place in the job, wherever they are pasted or dropped.

#include "core/base/error.h"

namespace shufflescope {

class Workbench;

/// The place for a whole key class, comparator or partitioner; none for other text.
/// `pastedAt` settles it where the source would do for several.
std::optional<CodePlace> placeOfClass(const QString &source, std::optional<CodePlace> pastedAt = {});

/// Makes a whole class the Java of its place, and shows it there. False, with nothing done, for other text.
bool takeClass(Workbench &workbench, const QString &source, std::optional<CodePlace> pastedAt = {});

/// Takes the classes in some .java files as one edit, and tells the user of any that it cannot take.
void openJavaFiles(Workbench &workbench, const QStringList &paths);

/// Lets .java files be dropped, and whole classes be pasted, anywhere on the window.
/// Install it after any other filter for drops and pastes, so that it sees them first.
void installJavaFiles(Workbench &workbench);

} // namespace shufflescope
