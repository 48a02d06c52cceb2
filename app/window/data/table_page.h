#pragma once

#include "core/job/job.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QStackedWidget;
class QTabWidget;

namespace shufflescope {

class Preferences;
class PreviewGrid;
class TableDraft;

/// Asks for data files; none if the user declines.
QStringList askForDataFiles(QWidget *parent);
QStringList askForDataFolder(QWidget *parent);

/// Shows a draft's data as a table and as text, with everything that decides how it is read.
class TablePage : public QWidget {
public:
    /// Generated data is sorted by `order`.
    TablePage(TableDraft *draft, const Preferences &preferences, const std::vector<RuleTerm> &order);

    void startTyping();
    void startGenerating();
    /// Asks the user, if any of the data was typed.
    [[nodiscard]] bool mayDiscardData();

private:
    QLayout *newSourceRow();
    QLayout *newRaggedRow();
    void showPreview();
    void showSource();
    void showText();
    void showStatus();

    TableDraft *m_draft;
    QLabel *m_source;
    QLabel *m_size;
    QPushButton *m_generate;
    QTabWidget *m_tabs;
    QStackedWidget *m_views;
    PreviewGrid *m_grid;
    QPlainTextEdit *m_text;
    QLabel *m_status;
    QLabel *m_problem;
    QPushButton *m_countFromEnd;
    QLabel *m_fromEndCaption;
    QSpinBox *m_fromEnd;
};

} // namespace shufflescope
