#pragma once

#include "core/base/error.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace shufflescope {

class CodeEdit;
class ListBox;
class Workbench;

/// The project's .java files, one at a time. Each edit goes into the job at once, and so runs.
class SourceEditor : public QWidget {
public:
    explicit SourceEditor(Workbench &workbench);

    /// Shows that file, with the cursor on the line if there is one.
    void reveal(const Location &where);

private:
    void followJob();
    void listFiles();
    void describeFile();
    void markLines();
    void takeEdit(const QString &text);

    Workbench &m_workbench;
    ListBox *m_files;
    CodeEdit *m_code;
    QLabel *m_state;
    QPushButton *m_revert;
    QString m_path;
    /// The text that the editor was last given, or last gave.
    QString m_text;
};

} // namespace shufflescope
