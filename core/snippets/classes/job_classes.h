#pragma once

// A job of rules and snippets, written out as ordinary Hadoop classes: a mapper around the map code, a key class around
// a lone compareTo, a comparator for a rule. These very classes are what runs in the app and what is exported.

#include "core/snippets/classes/class_files.h"

namespace shufflescope::snippets {

/// Adds every class but a driver, a reader and a partitioner by ranges, and fills in `classOf`. The mapper takes its
/// lines as objects of `rowClass`, which is Text or a class with a getter for each type of column. Throws BadJob.
void addJobClasses(ClassFiles &classes, const QString &rowClass);

} // namespace shufflescope::snippets
