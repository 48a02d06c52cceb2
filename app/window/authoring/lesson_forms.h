#pragma once

// The forms of the lesson editor. Each writes to the desk's draft at every change, and only the setting that changed.
// A form must be deleted before its page or task moves in memory.

#include "app/window/authoring/lesson_desk.h"

class QBoxLayout;
class QWidget;

namespace shufflescope {

QWidget *newTitleForm(LessonDesk &desk);
QWidget *newPageForm(LessonDesk &desk, size_t page);
QWidget *newPredictionForm(LessonDesk &desk, DraftTable &page);
QWidget *newTaskForm(LessonDesk &desk);

/// A widget with a column that has no margins.
QBoxLayout *newFormColumn(QWidget *form);

/// Adds a labelled box for a text of `table`. Its objectName is "edit-" and the key.
void addTextField(QBoxLayout *column, LessonDesk &desk, DraftTable &table, const QString &key, const QString &label,
                  int lines);

/// The same for a choice among words, each with its label. The first is the default, and is left out of the file.
void addWordField(QBoxLayout *column, LessonDesk &desk, DraftTable &table, const QString &key, const QString &label,
                  const std::vector<std::pair<QString, QString>> &words);

/// Adds a label, a line that `describe` fills whenever anything changes, and links that take something from the window
/// and show it there. Their objectNames are "state-", "take-" and "show-" with the name.
struct WindowField {
    QString name;
    QString label;
    QString takeText;
    std::function<QString()> describe;
    std::function<void()> take;
    std::function<void()> show;
};
void addWindowField(QBoxLayout *column, LessonDesk &desk, const WindowField &field);

} // namespace shufflescope
