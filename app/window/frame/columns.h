#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>

class QBoxLayout;
class QSplitter;

namespace shufflescope {

class Centre;
class ComparatorPanel;
class JobPanel;
class ResultsPanel;
class SideBar;
class Workbench;

/// The window under the top bar: the picture and the panels beside it, and which of them is shown how wide. The panels
/// give way before the picture does. Where only one column of them fits, the one that was opened last has it, under
/// the lesson if there is one.
/// It adds the common actions jobPanelShown, resultsShown and comparatorsShown to the workbench.
class Columns : public QWidget {
    Q_OBJECT

public:
    /// The banner shows and hides itself.
    Columns(Workbench &workbench, QWidget *recoveryBanner);

    [[nodiscard]] JobPanel &jobPanel() const { return *m_jobPanel; }
    [[nodiscard]] ResultsPanel &results() const { return *m_results; }

    void openJobPanel();
    void openResults();
    /// Requires a presentation.
    ComparatorPanel &openComparators();
    void showPage(QWidget *page);
    void showLessonPanel(QWidget *panel);
    /// Takes the focus from any control, so that all keys go to the player.
    void focusPicture();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void followPresenting();
    void followSize();
    void placeJobPanel();
    [[nodiscard]] bool isChain() const;
    /// The picture has no height to spare for the bar of a project's jobs.
    [[nodiscard]] bool isChainAtSide() const;
    void arrangeSideBar(bool hasPanel);
    void shareHeight();
    void shareWidth();
    /// What the picture can spare, at a zoom of 1.
    [[nodiscard]] double spareWidth() const;

    Workbench &m_workbench;
    QSplitter *m_splitter;
    QWidget *m_left;
    JobPanel *m_jobPanel;
    Centre *m_centre;
    /// The side bar and, under it, the stack.
    QWidget *m_right;
    QBoxLayout *m_rightLayout;
    QSplitter *m_stack;
    ResultsPanel *m_results;
    /// These two are built when they are first shown.
    SideBar *m_sideBar = nullptr;
    ComparatorPanel *m_comparators = nullptr;
    QPointer<QWidget> m_lesson;
    /// The panel that shared the stack with the lesson, when their heights were last set.
    QWidget *m_underLesson = nullptr;
    QAction *m_jobPanelShown;
    QAction *m_resultsShown;
    QAction *m_comparatorsShown;
    /// What the user has dragged them to, at a zoom of 1. The job panel has a second width for a project's code.
    std::optional<double> m_jobPanelWidth;
    std::optional<double> m_codeWidth;
    std::optional<double> m_rightWidth;
    /// How many of the two side panels there was room for, when that was last looked at.
    int m_panelsThatFit = 2;
};

} // namespace shufflescope
