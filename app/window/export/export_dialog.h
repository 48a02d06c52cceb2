#pragma once

#include "app/window/export/export_choice.h"
#include "app/window/export/export_task.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;

namespace shufflescope {

class PicturePanel;
class WebPagePanel;
class Workbench;

/// Every export of the window's job. A result is computed anew from the job as it now stands, and a picture is drawn
/// only from a trace of that job, so nothing stale is ever written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workbench &workbench);

    /// While an export runs, this cancels it and the dialog stays.
    void reject() override;

private:
    void fillList();
    void arrange();
    void setTexts();

    [[nodiscard]] const ExportChoice &choice() const;
    /// Null unless the player's trace is that of the present job.
    [[nodiscard]] std::shared_ptr<const Trace> currentTrace() const;
    /// Why the choice cannot be exported now; empty if it can.
    [[nodiscard]] Message obstacle() const;
    [[nodiscard]] QString chosenPath() const;

    void choose();
    void refreshPreview();
    void refreshControls();
    void setStatus(std::vector<Message> sentences, bool isFailure = false);
    void browse();
    void copyPicture();
    void startExport();
    void showOutcome(const ExportTask::Outcome &outcome);

    Workbench &m_workbench;
    ExportTask m_task;
    /// Where a name without a folder goes.
    QString m_folder;
    /// The ending of the name last proposed, which gives way to that of the next choice.
    QString m_ending;
    QString m_exportedPath;
    std::vector<Message> m_status;
    bool m_statusIsFailure = false;
    /// The latest export found other data than the preview had shown.
    bool m_hasInputChanged = false;

    QListWidget *m_list;
    QLabel *m_title;
    QLabel *m_description;
    QPlainTextEdit *m_resultPreview;
    PicturePanel *m_picture;
    WebPagePanel *m_webPage;
    QLabel *m_notice;
    QPushButton *m_firstRows;
    QLabel *m_pathLabel;
    QLineEdit *m_path;
    QPushButton *m_browse;
    QProgressBar *m_progress;
    QPushButton *m_copy;
    QPushButton *m_showFolder;
    QPushButton *m_close;
    QPushButton *m_export;
};

} // namespace shufflescope
