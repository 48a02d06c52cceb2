#pragma once

#include "app/window/export/export_task.h"
#include "core/worksheet/class_list.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QSpinBox;

namespace shufflescope {

class Workbench;

/// Makes worksheets of the window's job, or of the project's job that is on show. It lists the students as it read
/// them, so that the teacher can check them before anything is printed.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(Workbench &workbench);

    /// While the sheets are being made, this cancels that and the dialog stays.
    void reject() override;

private:
    void arrange();
    /// What a field names, as an absolute path. Empty if the field is.
    [[nodiscard]] QString pathIn(const QLineEdit *field) const;
    [[nodiscard]] QString sheetsPath() const;

    void browseForList();
    void browseForSheets();
    void readList();
    void showStatus(const std::vector<Message> &sentences, bool isFailure = false);
    void start();
    void showOutcome(const ExportTask::Outcome &outcome);

    Workbench &m_workbench;
    ExportTask m_task;
    /// Where a name without a folder goes.
    QString m_folder;
    /// Unset if no list is named, or it cannot be read.
    std::optional<ClassList> m_class;
    bool m_hasWritten = false;

    QWidget *m_form;
    QLineEdit *m_listPath;
    QComboBox *m_encoding;
    QListWidget *m_students;
    QSpinBox *m_sheets;
    QSpinBox *m_records;
    QSpinBox *m_seed;
    QLineEdit *m_path;
    QLabel *m_notice;
    QProgressBar *m_progress;
    QPushButton *m_open;
    QPushButton *m_close;
    QPushButton *m_start;
};

} // namespace shufflescope
