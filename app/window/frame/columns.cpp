#include "app/window/frame/columns.h"

#include "app/window/frame/centre.h"
#include "app/window/frame/comparator_panel.h"
#include "app/window/frame/side_bar.h"
#include "app/window/job_panel/job_panel.h"
#include "app/window/project/project_outcome.h"
#include "app/window/results/results_panel.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int columnGap = 8;
constexpr double jobPanelWidth = 260;
/// A project's panel holds the names of classes.
constexpr double projectPanelWidth = 290;
constexpr double widestCode = 720;
constexpr double resultsWidth = 254;
constexpr double lessonWidth = 310;
/// At 1366×768 this leaves the stage the 984 px in which its type has 18 px.
constexpr double presentingPanelWidth = 265;
constexpr int narrowestPanel = 200;
constexpr int lowestPanel = 226;
/// In less, the picture has to scroll.
constexpr QSize leastStage(656, 440);

QSplitter *newSplitter(Qt::Orientation orientation)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(columnGap);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

QBoxLayout *newColumn(QWidget *holder)
{
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

QAction *panelAction(Workbench &workbench, const QString &name, const Message &text, Qt::Key key, const QString &icon)
{
    QAction *action = workbench.addAction(Workbench::ActionPlace::Hidden, name, text);
    action->setCheckable(true);
    action->setChecked(true);
    action->setShortcut(key);
    action->setIcon(QIcon(icon));
    action->setIconVisibleInMenu(false);
    return action;
}

} // namespace

Columns::Columns(Workbench &workbench, QWidget *recoveryBanner)
    : m_workbench(workbench), m_splitter(newSplitter(Qt::Horizontal)), m_left(new QWidget),
      m_jobPanel(new JobPanel(workbench)), m_centre(new Centre(workbench, recoveryBanner)), m_right(new QWidget),
      m_rightLayout(newColumn(m_right)), m_stack(newSplitter(Qt::Vertical)), m_results(new ResultsPanel(workbench)),
      m_jobPanelShown(panelAction(workbench, u"jobPanelShown"_s, Message("Columns", "Job panel"), Qt::Key_F7,
                                  u":/resources/icons/left-panel.svg"_s)),
      m_resultsShown(panelAction(workbench, u"resultsShown"_s, Message("Columns", "Results panel"), Qt::Key_F8,
                                 u":/resources/icons/right-panel.svg"_s)),
      m_comparatorsShown(panelAction(workbench, u"comparatorsShown"_s, {}, Qt::Key_C, {}))
{
    workbench.commonActions().jobPanelShown = m_jobPanelShown;
    workbench.commonActions().resultsShown = m_resultsShown;
    workbench.commonActions().comparatorsShown = m_comparatorsShown;
    newColumn(m_left)->addWidget(m_jobPanel);
    m_left->setMinimumWidth(narrowestPanel);
    m_stack->addWidget(m_results);
    // A panel's own least size would make the window larger than a small screen.
    m_stack->setMinimumSize(narrowestPanel, 1);
    m_rightLayout->addWidget(m_stack, 1);
    m_splitter->addWidget(m_left);
    m_splitter->addWidget(m_centre);
    m_splitter->addWidget(m_right);
    m_splitter->setStretchFactor(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(columnGap, columnGap, columnGap, columnGap);
    layout->addWidget(m_splitter);
    m_comparatorsShown->setChecked(false);
    m_comparatorsShown->setEnabled(false);

    const Preferences *preferences = &workbench.preferences();
    connect(preferences, &Preferences::zoomChanged, this, &Columns::followSize);
    connect(preferences, &Preferences::presentingChanged, this, &Columns::followPresenting);
    connect(&workbench.runner(), &Runner::resultChanged, this, &Columns::arrange);
    connect(&workbench.runner(), &Runner::withholdingChanged, this, &Columns::arrange);
    connect(m_jobPanel, &JobPanel::contentChanged, this, &Columns::shareWidth);
    for (const auto &[action, rival] :
         {std::pair(m_jobPanelShown, m_resultsShown), {m_resultsShown, m_jobPanelShown}}) {
        connect(action, &QAction::toggled, this, [this, other = rival](bool shown) {
            if (shown && m_panelsThatFit < 2)
                other->setChecked(false);
            arrange();
        });
    }
    connect(m_comparatorsShown, &QAction::toggled, this, [this] {
        focusPicture();
        arrange();
    });
    connect(m_splitter, &QSplitter::splitterMoved, this, [this, preferences](int, int handle) {
        if (handle == 1)
            (m_jobPanel->showsCode() ? m_codeWidth : m_jobPanelWidth) = m_left->width() / preferences->zoom();
        else if (!m_stack->isHidden())
            m_rightWidth = m_right->width() / preferences->zoom();
    });
    arrange();
}

void Columns::arrange()
{
    const bool presenting = m_workbench.preferences().isPresenting();
    const bool withheld = m_workbench.runner().areResultsWithheld();
    const bool job = m_jobPanelShown->isChecked() && !presenting;
    const bool results = m_resultsShown->isChecked() && !presenting && !withheld && !m_centre->showsPage();
    const bool comparators = m_comparatorsShown->isChecked() && presenting;
    if (comparators && !m_comparators)
        m_stack->addWidget(m_comparators = new ComparatorPanel(m_workbench));

    placeJobPanel();
    const bool isJobOnLeft = m_jobPanel->parentWidget() == m_left;
    const bool hasPanel = m_lesson || results || comparators || (job && !isJobOnLeft);
    m_resultsShown->setDisabled(withheld);
    m_jobPanel->setVisible(job);
    m_left->setVisible(job && isJobOnLeft);
    m_results->setVisible(results);
    m_stack->setVisible(hasPanel);
    arrangeSideBar(hasPanel);
    m_right->setVisible(hasPanel || (m_sideBar && !m_sideBar->isHidden()));
    if (m_comparators)
        m_comparators->setVisible(comparators);
    shareHeight();
    shareWidth();
}

void Columns::placeJobPanel()
{
    const bool joinsRight = (m_lesson || isChainAtSide()) && m_panelsThatFit < 2;
    if (joinsRight && m_jobPanel->parentWidget() != m_stack)
        m_stack->addWidget(m_jobPanel);
    else if (!joinsRight && m_jobPanel->parentWidget() != m_left)
        m_left->layout()->addWidget(m_jobPanel);
}

bool Columns::isChain() const
{
    const std::shared_ptr<const ProjectOutcome> &project = m_workbench.runner().project();
    return project && project->jobs.size() > 1;
}

bool Columns::isChainAtSide() const
{
    const Preferences &preferences = m_workbench.preferences();
    const int underBar = height() - 2 * columnGap - m_centre->chainBarHeight();
    return isChain() && (preferences.isPresenting() || underBar < leastStage.height() * preferences.zoom());
}

void Columns::arrangeSideBar(bool hasPanel)
{
    m_centre->showChainBar(isChain() && !isChainAtSide());
    const bool isNeeded = m_workbench.preferences().isPresenting() || isChainAtSide();
    if (isNeeded && !m_sideBar)
        m_rightLayout->insertWidget(0, m_sideBar = new SideBar(m_workbench));
    if (isNeeded)
        m_sideBar->arrange(hasPanel ? Qt::Horizontal : Qt::Vertical, isChain());
    if (m_sideBar)
        m_sideBar->setVisible(isNeeded);
}

void Columns::shareHeight()
{
    QWidget *under = nullptr;
    for (int i = 0; m_lesson && i < m_stack->count(); ++i) {
        if (m_stack->widget(i) != m_lesson && !m_stack->widget(i)->isHidden())
            under = m_stack->widget(i);
    }
    if (std::exchange(m_underLesson, under) == under || !under)
        return;
    QList<int> heights(m_stack->count(), 0);
    const int share = std::max(height() * (under == m_results ? 38 : 45) / 100, lowestPanel);
    heights[m_stack->indexOf(under)] = share;
    heights.first() = std::max(1, height() - 3 * columnGap - share);
    m_stack->setSizes(heights);
}

double Columns::spareWidth() const
{
    // In a presentation the zoom is mostly that of the panels, and the picture takes what they leave.
    const Preferences &preferences = m_workbench.preferences();
    return (width() - 2 * columnGap - leastStage.width() * preferences.chosenZoom()) / preferences.zoom();
}

void Columns::shareWidth()
{
    const Preferences &preferences = m_workbench.preferences();
    const double zoom = preferences.zoom();
    const bool hasLeft = !m_left->isHidden();
    const bool hasRight = !m_right->isHidden();
    const int gaps = columnGap * ((hasLeft ? 1 : 0) + (hasRight ? 1 : 0));
    const double spare = spareWidth() - gaps / zoom;
    const auto fitted = [](double wanted, double room) {
        return std::max<double>(narrowestPanel, std::min(wanted, room));
    };

    double right = 0;
    if (!m_stack->isHidden()) {
        const double usual = preferences.isPresenting() ? presentingPanelWidth : m_lesson ? lessonWidth : resultsWidth;
        right = m_rightWidth.value_or(fitted(usual, spare - (hasLeft ? jobPanelWidth : 0)));
    } else if (hasRight) {
        right = m_sideBar->sizeHint().width() / zoom;
    }
    double left = 0;
    if (hasLeft && m_jobPanel->showsCode()) {
        left = m_codeWidth.value_or(fitted(widestCode, spare - right));
    } else if (hasLeft) {
        const double usual = m_workbench.document().job().project ? projectPanelWidth : jobPanelWidth;
        left = m_jobPanelWidth.value_or(fitted(usual, spare - right));
    }
    const int leftPixels = qRound(left * zoom);
    const int rightPixels = qRound(right * zoom);
    // An explicit least width overrides what the side bar would ask for.
    m_right->setMinimumWidth(std::max(1, m_stack->isHidden() ? rightPixels : narrowestPanel));
    m_splitter->setSizes(
        {leftPixels, std::max(0, width() - 2 * columnGap - gaps - leftPixels - rightPixels), rightPixels});
}

void Columns::followSize()
{
    const double spare = spareWidth();
    const double dragged = std::max(m_jobPanelWidth.value_or(0), m_codeWidth.value_or(0)) + m_rightWidth.value_or(0);
    if (dragged > spare - columnGap)
        m_jobPanelWidth = m_codeWidth = m_rightWidth = std::nullopt;
    if (!m_workbench.preferences().isPresenting()) {
        const int fit = spare >= jobPanelWidth + resultsWidth + 2 * columnGap ? 2
                        : spare >= jobPanelWidth + columnGap                  ? 1
                                                                              : 0;
        const int before = std::exchange(m_panelsThatFit, fit);
        if ((before > 1) != (fit > 1))
            m_resultsShown->setChecked(fit > 1);
        if ((before > 0) != (fit > 0) || (before < 2 && fit == 2))
            m_jobPanelShown->setChecked(fit > 0);
    }
    arrange();
}

void Columns::followPresenting()
{
    m_comparatorsShown->setChecked(false);
    m_comparatorsShown->setEnabled(m_workbench.preferences().isPresenting());
    m_rightWidth.reset();
    arrange();
    focusPicture();
}

void Columns::resizeEvent(QResizeEvent *)
{
    followSize();
}

void Columns::openJobPanel()
{
    m_jobPanelShown->setChecked(true);
}

void Columns::openResults()
{
    m_resultsShown->setChecked(true);
}

ComparatorPanel &Columns::openComparators()
{
    m_comparatorsShown->setChecked(true);
    return *m_comparators;
}

void Columns::showPage(QWidget *page)
{
    m_centre->showPage(page);
    arrange();
}

void Columns::showLessonPanel(QWidget *panel)
{
    if (panel == m_lesson)
        return;
    if (const QPointer<QWidget> before = std::exchange(m_lesson, panel))
        before->hide();
    m_rightWidth.reset();
    m_underLesson = nullptr;
    if (panel) {
        m_stack->insertWidget(0, panel);
        panel->show();
    }
    arrange();
}

void Columns::focusPicture()
{
    m_centre->setFocus();
}

} // namespace shufflescope
