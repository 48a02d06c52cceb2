#pragma once

#include "core/authoring/handout.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace shufflescope {

/// What the solution made of one set of hidden data.
struct HiddenDataRun {
    QByteArrayList lines = {};
    std::optional<Error> error = {};
};

/// The page on which a teacher types or chooses an assignment's hidden data.
class HiddenDataPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Authoring)

public:
    /// It edits `sets`, and calls `edited` after each change. Both references must outlive it.
    HiddenDataPage(const Solution &solution, std::vector<HiddenData> &sets, std::function<void()> edited);

    /// One for each set, or none while they are being run.
    void showRuns(std::vector<HiddenDataRun> runs);

private:
    QWidget *newEditor();
    void addSet();
    void chooseFiles();
    /// Replaces the data at the chosen input of the chosen set. With neither, the job's own data stays there.
    void setData(const QStringList &files, const QString &rows);
    void showSet();
    void showInputs();
    void showData();
    void showRun();
    [[nodiscard]] HiddenData *current() const;

    const Solution &m_solution;
    std::vector<HiddenData> &m_sets;
    std::function<void()> m_edited;
    std::vector<HiddenDataRun> m_runs;
    QListWidget *m_list;
    QPushButton *m_remove;
    QWidget *m_editor = nullptr;
    QLineEdit *m_name;
    /// An item's data is a path of the project, or empty for the first input.
    QComboBox *m_inputs;
    QLabel *m_files;
    QPlainTextEdit *m_rows;
    QLabel *m_verdict;
    QPlainTextEdit *m_output;
};

} // namespace shufflescope
