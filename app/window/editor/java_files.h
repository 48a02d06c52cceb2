#pragma once

// Whole source files find their own place in the job, wherever they are pasted or dropped.

#include "core/base/error.h"

namespace shufflescope {

class Workbench;

/// Whether the text has a whole key class, comparator or partitioner.
bool hasClassForJob(const QString &source);
/// Whether it has one for that place.
bool isClassFor(const QString &source, CodePlace place);

/// Makes whole classes the Java of their place, and shows it there. If a comparator was not pasted at the sort or the
/// grouping, it asks which of the two is meant. False, with nothing done, for other text.
bool takeClass(Workbench &workbench, const QString &source, std::optional<CodePlace> pastedAt = {});

/// Takes the classes in some .java files as one edit, and tells the user of any that it cannot take.
void openJavaFiles(Workbench &workbench, const QStringList &paths);

/// Lets .java files be dropped, and whole classes be pasted, anywhere on the window.
/// Install it after any other filter for drops and pastes, so that it sees them first.
void installJavaFiles(Workbench &workbench);

} // namespace shufflescope
