#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace shufflescope {

class TaskMap;
class Workbench;

/// Stands in for the stage while the job is too large to animate: its progress, and then its tasks.
class LargeJobView : public QFrame {
    Q_OBJECT

public:
    explicit LargeJobView(Workbench &workbench);

private:
    void showState();
    void showProgress();

    Workbench &m_workbench;
    QLabel *m_title;
    QLabel *m_explanation;
    QPushButton *m_animate;
    QWidget *m_progress;
    QLabel *m_mapsLabel;
    QLabel *m_reducersLabel;
    QProgressBar *m_maps;
    QProgressBar *m_reducers;
    QPushButton *m_cancel;
    TaskMap *m_tasks;
};

} // namespace shufflescope
