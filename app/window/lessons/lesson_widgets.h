#pragma once

#include "app/window/style/widgets.h"
#include "core/job/lesson_text.h"

#include <vector>

class QPushButton;
class QTableWidget;

namespace shufflescope {

/// A lesson's text in the language now installed.
QString localText(const LessonText &text);

/// HTML for paragraphs with `code` and **bold** in them. All else in `text` is escaped, so it can link to or load
/// nothing.
QString lessonHtml(const QString &text);

/// A wrapping label for showLessonText.
QLabel *lessonLabel(const QString &name, WidgetLook look = WidgetLook::Plain);
/// Hides the label if the text is empty.
void showLessonText(QLabel *label, const QString &text);

/// A for choice 0, B for 1. Past Z it is a number.
QString choiceLetter(int choice);

QPushButton *lessonButton(const QString &name, WidgetLook look = WidgetLook::Plain);

/// A read-only list of rows of text.
QTableWidget *newTextTable();
/// One column takes the spare width, and wraps.
void fillTextTable(QTableWidget *table, const QStringList &headings, const std::vector<QStringList> &rows,
                   int wideColumn);

} // namespace shufflescope
