#pragma once

#include "core/base/error.h"

#include <QWidget>

class QToolButton;

namespace shufflescope {

class SourceEditor;
class Workbench;

/// The job panel's content while the job is a project: one tab for what the driver set, and one for the code.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Workbench &workbench);

    [[nodiscard]] bool showsCode() const;
    void reveal(const Location &where);

signals:
    void tabChanged();

private:
    void showTab();

    Workbench &m_workbench;
    QWidget *m_summary;
    /// Built when it is first shown.
    SourceEditor *m_editor = nullptr;
    QToolButton *m_codeTab = nullptr;
};

} // namespace shufflescope
