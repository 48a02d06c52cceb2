#pragma once

#include <QPointer>
#include <QWidget>

class QGridLayout;
class QSplitter;

namespace shufflescope {

class JobPanel;
class ResultsPanel;
class Stage;
class Workbench;

/// The window under the top bar: the job panel, the picture and the results, and which of them is shown how wide.
/// It adds the actions "jobPanelShown" and "resultsShown" to the workbench.
class Columns : public QWidget {
    Q_OBJECT

public:
    /// The banners show and hide themselves.
    Columns(Workbench &workbench, QWidget *recoveryBanner, QWidget *runBanner);

    [[nodiscard]] JobPanel &jobPanel() const { return *m_jobPanel; }
    [[nodiscard]] ResultsPanel &results() const { return *m_results; }

    void openJobPanel();
    void openResults();
    void showPage(QWidget *page);
    void showLessonPanel(QWidget *panel);
    void setPresenting(bool presenting);
    /// Takes the focus from any control, so that all keys go to the player.
    void focusPicture();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void shareWidth();
    void foldPanelsToFit();

    Workbench &m_workbench;
    QSplitter *m_splitter;
    JobPanel *m_jobPanel;
    QWidget *m_centre;
    QGridLayout *m_centreLayout;
    QWidget *m_runBanner;
    Stage *m_stage;
    QWidget *m_largeJob = nullptr;
    QSplitter *m_right;
    ResultsPanel *m_results;
    QPointer<QWidget> m_page;
    QPointer<QWidget> m_lesson;
    QAction *m_jobPanelShown;
    QAction *m_resultsShown;
    bool m_presenting = false;
    /// At a zoom of 1. The user may drag them wider.
    std::optional<double> m_jobPanelWidth;
    double m_rightWidth;
    /// Of the job panel while it shows a project's code. Until it is dragged, it takes what the stage can spare.
    std::optional<double> m_codeWidth;
    /// How many of the two side panels there was room for, when that was last looked at.
    int m_panelsThatFit = 2;
};

} // namespace shufflescope
