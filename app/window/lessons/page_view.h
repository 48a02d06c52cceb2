#pragma once

class QWidget;

namespace shufflescope {

class LessonSession;

/// The session's present page: its text, its prediction and, once the stop is reached, the answer and why.
QWidget *newPageView(LessonSession *session);

} // namespace shufflescope
