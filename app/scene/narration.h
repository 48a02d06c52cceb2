#pragma once

#include "app/scene/moment.h"

namespace shufflescope {

/// What a step says, in the language now installed.
struct Narration {
    /// Where we are: "MapTask 0 · sorting spill 1".
    QString title;
    /// What happens, with the actual keys.
    QString event;
    /// What follows from it. It may be empty.
    QString outcome;
    bool isFailure = false;

    bool operator==(const Narration &) const = default;
};

/// Under the title of the step's close-up.
Narration narrate(const Trace &trace, int step);
Narration narrate(const Trace &trace, const Moment &moment);
Sentences sentencesOf(const Trace &trace, int step);

QString titleOf(const Trace &trace, const Frame &frame);
/// The idea of the picture, in a few words. It may be empty.
QString hintOf(const Trace &trace, const Frame &frame);

/// "Partition", "Sort" and so on.
QString nameOf(Phase phase);

} // namespace shufflescope
