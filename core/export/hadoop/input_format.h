#pragma once

#include "core/input/layout.h"
#include "core/snippets/classes/class_files.h"

namespace shufflescope::hadoop {

/// Hadoop's own TextInputFormat reads the input as the app does: it is whole lines of UTF-8.
bool readsPlainLines(const InputSpec &input, const std::vector<TableLayout> &layouts);

/// Adds the classes that read the job's input, if Hadoop's own would not do. Returns the name of the input format.
QString addInputFormat(snippets::ClassFiles &classes, const std::vector<TableLayout> &layouts);

} // namespace shufflescope::hadoop
