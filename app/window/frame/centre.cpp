#include "app/window/frame/centre.h"

#include "app/window/frame/banner.h"
#include "app/window/frame/banners.h"
#include "app/window/large/large_job_view.h"
#include "app/window/project/chain_bar.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/stage.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QEvent>
#include <QGridLayout>

namespace shufflescope {
namespace {

constexpr int gap = 8;

enum Row { RecoveryRow, ChainRow, RunBannerRow, GapRow, PictureRow };

} // namespace

Centre::Centre(Workbench &workbench, QWidget *recoveryBanner)
    : m_workbench(workbench), m_layout(new QGridLayout(this)), m_chainBar(chainBar(workbench)),
      m_runBanner(runBanner(workbench)), m_stage(new Stage(&workbench.player())), m_caption(m_stage->narration())
{
    m_layout->setContentsMargins({});
    // Each bar above the picture brings its own gap, since a grid spaces hidden rows unevenly.
    m_layout->setSpacing(0);
    m_layout->addWidget(recoveryBanner, RecoveryRow, 0);
    m_layout->addWidget(m_chainBar, ChainRow, 0);
    m_layout->addWidget(m_runBanner, RunBannerRow, 0);
    m_layout->addWidget(m_stage, PictureRow, 0);
    m_layout->setRowStretch(PictureRow, 1);
    setFocusPolicy(Qt::ClickFocus);
    // The picture adapts to any room, so that zoom never pushes the window past the screen's edge.
    setMinimumSize(360, 300);
    keepTranslated(this, [this] { setAccessibleName(tr("Picture of the job")); });

    const Preferences *preferences = &workbench.preferences();
    connect(preferences, &Preferences::themeChanged, this, &Centre::dressStage);
    connect(preferences, &Preferences::zoomChanged, this, &Centre::dressStage);
    connect(preferences, &Preferences::jobMapChanged, this, &Centre::dressStage);
    connect(m_stage, &Stage::bytesWanted, this, [&workbench] { workbench.commonActions().recordBytes->trigger(); });
    connect(m_stage, &Stage::jobChosen, &workbench.runner(), &Runner::showJob, Qt::QueuedConnection);
    connect(&workbench.runner(), &Runner::resultChanged, this, &Centre::showPicture);
    connect(m_runBanner, &Banner::changed, this, &Centre::placeRunBanner);
    m_stage->installEventFilter(this);
    if (m_caption)
        m_caption->installEventFilter(this);
    dressStage();
    showPicture();
}

void Centre::showPage(QWidget *page)
{
    if (const QPointer<QWidget> before = std::exchange(m_page, page))
        before->hide();
    if (page) {
        m_layout->removeWidget(page);
        m_layout->addWidget(page, PictureRow, 0);
        page->show();
    }
    showPicture();
}

int Centre::chainBarHeight() const
{
    return m_chainBar->sizeHint().height();
}

void Centre::showChainBar(bool shown)
{
    m_chainBar->setVisible(shown);
}

bool Centre::eventFilter(QObject *, QEvent *event)
{
    const bool hasMoved = event->type() == QEvent::Resize || event->type() == QEvent::Move;
    // Only once the layout that moves it is done.
    if (hasMoved && !m_runBanner->isHidden() && m_layout->indexOf(m_runBanner) < 0)
        QMetaObject::invokeMethod(this, &Centre::placeRunBanner, Qt::QueuedConnection);
    return false;
}

void Centre::dressStage()
{
    const Preferences &preferences = m_workbench.preferences();
    m_stage->setTheme(preferences.theme());
    m_stage->setJobMapShown(preferences.showsJobMap());
    // For a presentation the stage enlarges itself.
    m_stage->setZoom(preferences.chosenZoom());
    m_stage->setPresenting(preferences.isPresenting());
}

void Centre::showPicture()
{
    const Runner &runner = m_workbench.runner();
    const bool byTask = runner.isLarge() && !runner.trace();
    if (byTask && !m_largeJob) {
        m_largeJob = new LargeJobView(m_workbench);
        m_layout->addWidget(m_largeJob, PictureRow, 0);
    }
    if (m_largeJob)
        m_largeJob->setVisible(byTask && !m_page);
    m_stage->setVisible(!byTask && !m_page);
    m_stage->setStale(runner.isStale() && runner.error()->kind != Error::Kind::Cancelled);
    placeRunBanner();
}

void Centre::placeRunBanner()
{
    const bool hadRow = m_layout->indexOf(m_runBanner) >= 0;
    const bool isShown = !m_runBanner->isHidden();
    if (!isShown || m_runBanner->place() == Banner::Place::OwnRow || m_stage->isHidden() || !m_caption) {
        m_runBanner->confineTo({});
        if (!hadRow)
            m_layout->addWidget(m_runBanner, RunBannerRow, 0);
        m_layout->setRowMinimumHeight(RunBannerRow, 0);
        m_layout->setRowMinimumHeight(GapRow, isShown ? gap : 0);
        return;
    }

    // An error that interrupts a remark leaves that remark's row empty, or the picture would jump with each keystroke.
    if (m_runBanner->place() != Banner::Place::OverCaption || m_workbench.preferences().isPresenting()) {
        m_layout->setRowMinimumHeight(RunBannerRow, 0);
        m_layout->setRowMinimumHeight(GapRow, 0);
    } else if (hadRow && m_layout->rowMinimumHeight(GapRow) > 0) {
        m_layout->setRowMinimumHeight(RunBannerRow, m_layout->cellRect(RunBannerRow, 0).height());
    }
    m_layout->removeWidget(m_runBanner);
    QRect area = m_stage->geometry();
    area.setTop(m_caption->mapTo(this, QPoint()).y());
    m_runBanner->confineTo(area);
    m_runBanner->raise();
}

} // namespace shufflescope
