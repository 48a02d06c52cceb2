#pragma once

#include "core/marking/mark.h"

#include <QWidget>

class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QTableView;

namespace shufflescope {

class Background;
class MarksModel;

/// Marks a folder of submissions off the UI thread, and lists the marks as they come.
class MarksPage : public QWidget {
    Q_OBJECT

public:
    explicit MarksPage(QWidget *parent);
    ~MarksPage() override;

    /// For the next marking. `path` may be empty.
    void setAssignment(const Job &job, const QString &path);

signals:
    /// The mark has a job.
    void runRequested(const shufflescope::marking::Mark &mark);
    void closeRequested();

private:
    QPushButton *newButton(const QString &name, void (MarksPage::*act)());
    QLayout *newChoices();
    void makeTable();
    void chooseAssignment();
    void chooseFolder();
    void start();
    void stop();
    void save();
    void openRow(int row);
    /// Calls `action` on the UI thread, unless that marking has been cancelled by then.
    void post(const Cancellation &cancellation, std::function<void()> action);
    void refresh();
    [[nodiscard]] QString statusText() const;

    Job m_assignment;
    QString m_assignmentPath;
    QString m_folder;
    /// Of the marking that the table shows: how outputs are matched, and the files that its marks may not replace.
    Message m_rules;
    QStringList m_sources;
    std::optional<Error> m_error;
    /// What the last click on Save or on a row has led to.
    Message m_remark;
    bool m_isRunning = false;

    MarksModel *m_model;
    Background *m_worker;
    QLabel *m_title = nullptr;
    QLabel *m_assignmentLabel = nullptr;
    QLabel *m_folderLabel = nullptr;
    QLabel *m_rulesLabel = nullptr;
    QLabel *m_status = nullptr;
    QPushButton *m_assignmentButton = nullptr;
    QPushButton *m_folderButton = nullptr;
    QPushButton *m_start = nullptr;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_close = nullptr;
    QProgressBar *m_progress = nullptr;
    QTableView *m_table = nullptr;
};

} // namespace shufflescope
