#include "app/window/frame/columns.h"

#include "app/window/job_panel/job_panel.h"
#include "app/window/large/large_job_view.h"
#include "app/window/project/chain_bar.h"
#include "app/window/results/results_panel.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/stage.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QSplitter>

namespace shufflescope {
namespace {

constexpr int gap = 8;
constexpr double jobPanelWidth = 260;
/// A project's panel holds the names of classes.
constexpr double projectPanelWidth = 290;
constexpr double narrowestCode = 400;
constexpr double widestCode = 720;
constexpr double resultsWidth = 254;
constexpr double lessonWidth = 310;
constexpr double leastStageWidth = 660;

enum CentreRow { RecoveryRow, ChainRow, RunBannerRow, PictureRow };

QSplitter *newSplitter(Qt::Orientation orientation)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    return splitter;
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

Columns::Columns(Workbench &workbench, QWidget *recoveryBanner, QWidget *runBanner)
    : m_workbench(workbench), m_splitter(newSplitter(Qt::Horizontal)), m_jobPanel(new JobPanel(workbench)),
      m_centre(new QWidget), m_centreLayout(new QGridLayout(m_centre)), m_runBanner(runBanner),
      m_stage(new Stage(&workbench.player())), m_right(newSplitter(Qt::Vertical)),
      m_results(new ResultsPanel(workbench)),
      m_jobPanelShown(panelAction(workbench, u"jobPanelShown"_s, Message("Columns", "Job panel"), Qt::Key_F7,
                                  u":/resources/icons/left-panel.svg"_s)),
      m_resultsShown(panelAction(workbench, u"resultsShown"_s, Message("Columns", "Results panel"), Qt::Key_F8,
                                 u":/resources/icons/right-panel.svg"_s)),
      m_rightWidth(resultsWidth)
{
    m_centreLayout->setContentsMargins({});
    // Each bar above the picture brings its own gap, since a grid spaces hidden rows unevenly.
    m_centreLayout->setSpacing(0);
    m_centreLayout->addWidget(recoveryBanner, RecoveryRow, 0);
    m_centreLayout->addWidget(chainBar(workbench), ChainRow, 0);
    m_centreLayout->addWidget(runBanner, RunBannerRow, 0);
    m_centreLayout->addWidget(m_stage, PictureRow, 0);
    m_centreLayout->setRowStretch(PictureRow, 1);
    m_centre->setFocusPolicy(Qt::ClickFocus);
    // The picture adapts to any room, so that zoom never pushes the window past the screen's edge.
    m_centre->setMinimumSize(360, 300);
    m_right->addWidget(m_results);
    m_splitter->addWidget(m_jobPanel);
    m_splitter->addWidget(m_centre);
    m_splitter->addWidget(m_right);
    m_splitter->setStretchFactor(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->addWidget(m_splitter);
    keepTranslated(this, [this] { m_centre->setAccessibleName(tr("Picture of the job")); });

    const Preferences *preferences = &workbench.preferences();
    const auto dressStage = [this, preferences] {
        m_stage->setTheme(preferences->theme());
        m_stage->setZoom(preferences->zoom());
    };
    dressStage();
    connect(preferences, &Preferences::themeChanged, this, dressStage);
    connect(preferences, &Preferences::zoomChanged, this, [this, dressStage] {
        dressStage();
        foldPanelsToFit();
        shareWidth();
    });
    connect(&workbench.runner(), &Runner::resultChanged, this, &Columns::arrange);
    connect(m_jobPanel, &JobPanel::contentChanged, this, &Columns::shareWidth);
    for (const QAction *action : {m_jobPanelShown, m_resultsShown})
        connect(action, &QAction::toggled, this, &Columns::arrange);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this, preferences](int, int handle) {
        if (handle == 1 && m_jobPanel->showsCode())
            m_codeWidth = m_jobPanel->width() / preferences->zoom();
        else if (handle == 1)
            m_jobPanelWidth = m_jobPanel->width() / preferences->zoom();
        else
            m_rightWidth = m_right->width() / preferences->zoom();
    });
    arrange();
}

void Columns::arrange()
{
    const Runner &runner = m_workbench.runner();
    const bool byTask = runner.isLarge() && !runner.trace();
    if (byTask && !m_largeJob) {
        m_largeJob = new LargeJobView(m_workbench);
        m_centreLayout->addWidget(m_largeJob, PictureRow, 0);
    }
    if (m_largeJob)
        m_largeJob->setVisible(byTask && !m_page);
    m_stage->setVisible(!byTask && !m_page);
    m_stage->setStale(runner.isStale() && runner.error()->kind != Error::Kind::Cancelled);
    // Errors come and go with each keystroke. Over the job map, their banner leaves the close-up where it is.
    m_centreLayout->removeWidget(m_runBanner);
    m_centreLayout->addWidget(m_runBanner, runner.isLarge() || m_page ? RunBannerRow : PictureRow, 0, Qt::AlignTop);
    m_runBanner->raise();

    const bool results = m_resultsShown->isChecked() && !m_presenting && !m_page;
    m_jobPanel->setVisible(m_jobPanelShown->isChecked() && !m_presenting);
    m_results->setVisible(results);
    m_right->setVisible(results || m_lesson);
    shareWidth();
}

void Columns::shareWidth()
{
    const double zoom = m_workbench.preferences().zoom();
    const double spare = width() / zoom - leastStageWidth - 4 * gap - (m_right->isHidden() ? 0 : m_rightWidth);
    const double code = m_codeWidth.value_or(std::clamp(spare, narrowestCode, widestCode));
    const double panel =
        m_jobPanelWidth.value_or(m_workbench.document().job().project ? projectPanelWidth : jobPanelWidth);
    const int left = m_jobPanel->isHidden() ? 0 : qRound((m_jobPanel->showsCode() ? code : panel) * zoom);
    const int right = m_right->isHidden() ? 0 : qRound(m_rightWidth * zoom);
    const int gaps = gap * (2 + (left > 0 ? 1 : 0) + (right > 0 ? 1 : 0));
    m_splitter->setSizes({left, std::max(0, width() - gaps - left - right), right});
}

void Columns::foldPanelsToFit()
{
    const double room = width() / m_workbench.preferences().zoom() - leastStageWidth;
    const int fit = room >= jobPanelWidth + resultsWidth ? 2 : room >= jobPanelWidth ? 1 : 0;
    const int before = std::exchange(m_panelsThatFit, fit);
    if ((before > 1) != (fit > 1))
        m_resultsShown->setChecked(fit > 1);
    if ((before > 0) != (fit > 0))
        m_jobPanelShown->setChecked(fit > 0);
}

void Columns::resizeEvent(QResizeEvent *)
{
    foldPanelsToFit();
    shareWidth();
}

void Columns::openJobPanel()
{
    m_jobPanelShown->setChecked(true);
}

void Columns::openResults()
{
    m_resultsShown->setChecked(true);
}

void Columns::showPage(QWidget *page)
{
    if (const QPointer<QWidget> before = std::exchange(m_page, page))
        before->hide();
    if (page) {
        m_centreLayout->removeWidget(page);
        m_centreLayout->addWidget(page, PictureRow, 0);
        page->show();
    }
    arrange();
}

void Columns::showLessonPanel(QWidget *panel)
{
    if (panel == m_lesson)
        return;
    if (const QPointer<QWidget> before = std::exchange(m_lesson, panel))
        before->hide();
    m_rightWidth = panel ? lessonWidth : resultsWidth;
    if (panel) {
        m_right->insertWidget(0, panel);
        panel->show();
        QList<int> heights(m_right->count(), 0);
        heights.first() = height() * 62 / 100;
        heights.last() = height() - heights.first();
        m_right->setSizes(heights);
    }
    arrange();
}

void Columns::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_stage->setPresenting(presenting);
    arrange();
    focusPicture();
}

void Columns::focusPicture()
{
    m_centre->setFocus();
}

} // namespace shufflescope
