#pragma once

#include "core/snippets/classes/class_files.h"

namespace shufflescope::snippets {

/// Adds a file for each top-level class that was pasted, and fills in `pathOf` and the pasted ones of `classOf`.
/// A pasted bean gets the members that it lacks.
void addPastedClasses(ClassFiles &classes);

/// A file for the members that stand loose in a place, with their imports. Its code is those members alone.
ClassFile looseMembersOf(const ClassFiles &classes, CodePlace place);

/// Snippets may use any member of a pasted class, so those that another file names lose their `private`.
/// Call it when all files are there.
void openUsedMembers(ClassFiles &classes);

} // namespace shufflescope::snippets
