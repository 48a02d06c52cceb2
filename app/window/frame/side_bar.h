#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace shufflescope {

class Workbench;

/// The controls for which there is no room above the picture: those of a presentation, and the way along a project's
/// jobs. It stands upright beside the picture, or lies above a side panel.
class SideBar : public QWidget {
    Q_OBJECT

public:
    /// The workbench must have the common actions comparatorsShown, compare and present.
    explicit SideBar(Workbench &workbench);

    void arrange(Qt::Orientation orientation, bool showsChain);

private:
    QToolButton *addButton(const QString &name, const QString &icon);
    void setTexts();

    Workbench &m_workbench;
    QBoxLayout *m_layout;
    QToolButton *m_leave;
    QToolButton *m_comparators;
    QToolButton *m_compare;
    QToolButton *m_previousJob;
    QLabel *m_job;
    QToolButton *m_nextJob;
};

} // namespace shufflescope
