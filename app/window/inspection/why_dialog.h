#pragma once

#include "app/window/inspection/inspection_dialog.h"
#include "core/inspection/provenance.h"

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace shufflescope {

/// "Why is this here?": a tree from one line of the output back to the input.
class WhyDialog : public InspectionDialog {
    Q_OBJECT

public:
    explicit WhyDialog(Workbench &workbench);

    /// For a line of the trace on show. Null stands for one that no task was seen to write.
    void openOn(const TracedOutputLine *line);

signals:
    void bytesWanted(const std::shared_ptr<const shufflescope::Trace> &trace, int record);

private:
    /// Opens the item and, level by level, as much beneath it as is easily read. Beside a call's latest
    /// record, the others stay shut.
    void unfold(QTreeWidgetItem *item);
    void followChoice();
    void showStep();
    /// Null if none is chosen.
    [[nodiscard]] const Cause *chosen() const;

    std::optional<Provenance> m_provenance;
    QTreeWidget *m_tree;
    QLabel *m_detail;
    QLabel *m_firstRows;
    QPushButton *m_showStep;
    QPushButton *m_showBytes;
};

} // namespace shufflescope
