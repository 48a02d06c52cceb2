#pragma once

class QWidget;

namespace shufflescope {

class LessonSession;

/// The session's present page: its text, its prediction and, once the stop is reached, the answer and why.
QWidget *newPageView(LessonSession *session);
/// The button of one of the choices of a view that newPageView made. Null if there is none.
QWidget *choiceButtonOf(QWidget *view, int choice);

} // namespace shufflescope
