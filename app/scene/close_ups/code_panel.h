#pragma once

#include "app/scene/close_ups/close_up.h"

namespace shufflescope {

/// The method of a part of the job, in a frame, with its `activeLines` lit and in sight. If the job fails in this part,
/// that line is lit instead. A part without source has the `explanation`.
void drawCodePanel(CloseUp &closeUp, QRectF room, const CodePart &part, std::vector<int> activeLines,
                   const Message &explanation);

/// The part's method, or its whole snippet, without blank lines and the indentation that all share.
QStringList methodLinesOf(const CodePart &part);

} // namespace shufflescope
