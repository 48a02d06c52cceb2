#pragma once

// How a comparison looks, in a sort, a merge and a grouping alike.

#include "app/scene/close_ups/close_up.h"

namespace shufflescope {

constexpr double workingHeight = 44;

/// The comparator's tests in order and, for a step that compares, what each found and which one decided.
void drawWorking(CloseUp &closeUp, const QRectF &room);

/// The two compared cards are active, with the field that decided marked; any other is in `otherwise`.
CardState comparedState(const CloseUp &closeUp, RecordId record, CardState::Tone otherwise);

/// The pill that gives the result or, for a failure, the exception.
void drawVerdict(CloseUp &closeUp, const Message &result, QPointF centre, const QRectF &room);

} // namespace shufflescope
