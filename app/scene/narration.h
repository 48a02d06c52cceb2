#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// What a step says, in the language now installed.
struct Narration {
    /// Where we are: "Map 0 · sorting spill 1".
    QString title;
    /// What happens, with the actual keys.
    QString event;
    /// What follows from it. It may be empty.
    QString outcome;
};

Narration narrate(const Trace &trace, int step);
/// The title alone.
QString titleOf(const Trace &trace, int step);

/// "Partition", "Sort" and so on.
QString nameOf(Phase phase);

} // namespace shufflescope
