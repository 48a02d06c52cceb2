#pragma once

#include <functional>

namespace shufflescope {

class LessonSession;

/// For as long as the session lives, a presenter's clicker leads through it, and letters pick among a question's
/// choices. Keys that the lesson has no use for go on to the player. `goOn` does what the lesson's main button does.
void installLessonClicker(LessonSession &session, std::function<void()> goOn);

} // namespace shufflescope
