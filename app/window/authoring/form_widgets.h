#pragma once

// What the forms for assignments and lessons share.

#include "core/job/job_part.h"
#include "core/job/lesson_text.h"

#include <QPlainTextEdit>

#include <functional>

class QBoxLayout;
class QComboBox;

namespace shufflescope {

/// Edits one language of a text, and keeps the others. While that language is empty, it shows what readers would get.
class TextBox : public QPlainTextEdit {
public:
    /// It grows with its text from so many lines. With one, Enter goes on to the next field.
    TextBox(const QString &name, LessonText text, const QString &language, int leastLines);

    [[nodiscard]] const LessonText &text() const { return m_text; }
    void setLanguage(const QString &language);

    /// Called after each change by the user.
    std::function<void()> edited;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitToText();

    LessonText m_text;
    QString m_language;
    int m_leastLines;
};

/// The window's language, unless `text` is written only in others.
QString languageToWriteIn(const LessonText &text);
/// Each item's data is the code of a language.
QComboBox *newLanguageBox(const QString &language);

/// Adds a widget under a label, which also names it to a screen reader.
void addLabelled(QBoxLayout *column, const QString &label, QWidget *widget, int stretch = 0);

/// For rows of data, in the code font and with no wrapping. Tab types a tab.
QPlainTextEdit *newRowsEdit(const QString &name);

/// "Sort comparator" and so on, for a list.
QString labelOf(JobPart part);

} // namespace shufflescope
