#pragma once

#include "core/snippets/program.h"
#include "core/trace/trace.h"

namespace shufflescope::checks {

/// The lines that each of a reducer's calls wrote.
using LinesByCall = std::vector<QStringList>;
/// The records of each of a reducer's calls.
using Groups = std::vector<std::vector<RecordId>>;

LinesByCall linesOf(const Trace &trace, int reducer);
Groups groupsOf(const Trace &trace, int reducer);

/// Calls reduce on each group again. A call that fails, and each one after it, gives no lines.
LinesByCall replayReduce(const Trace &trace, const Groups &groups, snippets::Machine &machine);

/// The first few lines, as a sentence quotes them.
Message quoted(const QStringList &lines);

} // namespace shufflescope::checks
