#pragma once

class QWidget;

namespace shufflescope {

class LessonSession;

/// The session's task: what to do, its hints, and how the last check went.
QWidget *newTaskView(LessonSession *session);

} // namespace shufflescope
