#pragma once

#include <QString>

class QWidget;

namespace shufflescope {

struct LessonPick {
    /// Empty if the user picked none.
    QString path;
    /// From the first page, not from where the user left off.
    bool startOver = false;
    /// For the editor. With no path, the user wants to write a new lesson.
    bool edit = false;
};

/// Shows the lessons with the user's progress in each, and waits for one to be picked or a lesson file to be chosen.
LessonPick pickLesson(QWidget *parent);

} // namespace shufflescope
