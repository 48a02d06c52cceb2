#include "app/window/large/large_job_view.h"

#include "app/window/large/task_map.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace shufflescope {
namespace {

constexpr int barSteps = 1000;

} // namespace

LargeJobView::LargeJobView(Workbench &workbench)
    : m_workbench(workbench), m_title(plainLabel(WidgetLook::Title)), m_explanation(plainLabel(WidgetLook::Muted)),
      m_animate(new QPushButton), m_progress(new QWidget), m_mapsLabel(plainLabel()), m_reducersLabel(plainLabel()),
      m_maps(new QProgressBar), m_reducers(new QProgressBar), m_cancel(new QPushButton),
      m_tasks(new TaskMap(workbench.preferences()))
{
    setObjectName(u"largeJob"_s);
    m_animate->setObjectName(u"animateFirstRows"_s);
    m_cancel->setObjectName(u"cancelRun"_s);
    setLook(this, WidgetLook::Card);
    setLook(m_animate, WidgetLook::Primary);
    m_explanation->setWordWrap(true);
    for (QProgressBar *bar : {m_maps, m_reducers}) {
        bar->setRange(0, barSteps);
        bar->setTextVisible(false);
        bar->setFixedHeight(12);
    }

    auto *bars = new QGridLayout(m_progress);
    bars->setContentsMargins(0, 8, 0, 8);
    bars->setHorizontalSpacing(14);
    bars->addWidget(m_mapsLabel, 0, 0);
    bars->addWidget(m_maps, 0, 1);
    bars->addWidget(m_reducersLabel, 1, 0);
    bars->addWidget(m_reducers, 1, 1);
    bars->addWidget(m_cancel, 0, 2, 2, 1);
    bars->setColumnStretch(1, 1);
    QScrollArea *tasks = scrollingColumn(m_tasks);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_explanation, 1, 0);
    layout->addWidget(m_animate, 0, 1, 2, 1);
    layout->addWidget(m_progress, 2, 0, 1, 2);
    layout->addWidget(tasks, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(3, 1);

    Runner *runner = &workbench.runner();
    connect(m_cancel, &QPushButton::clicked, runner, &Runner::cancel);
    connect(m_animate, &QPushButton::clicked, runner, [runner] { runner->animateFirstRows(true); });
    connect(runner, &Runner::started, this, &LargeJobView::showState);
    connect(runner, &Runner::resultChanged, this, &LargeJobView::showState);
    connect(runner, &Runner::progressed, this, &LargeJobView::showProgress);
    keepTranslated(this, [this, tasks] {
        m_animate->setText(tr("Animate the first rows"));
        m_cancel->setText(tr("Cancel"));
        tasks->setAccessibleName(tr("The job by task"));
        showState();
    });
}

void LargeJobView::showState()
{
    const Runner &runner = m_workbench.runner();
    m_title->setText(runner.isRunning() ? tr("Running the whole job…") : tr("The job by task"));
    const std::optional<Error> &refusal = runner.firstRowsError();
    setLook(m_explanation, refusal ? WidgetLook::Danger : WidgetLook::Muted);
    m_explanation->setText(
        refusal ? refusal->text()
                : tr("This job is too large to animate record by record. %1").arg(runner.passedLimit().text()));
    m_progress->setVisible(runner.isRunning());
    m_tasks->setSummary(runner.largeRun() ? runner.largeRun()->summary : RunSummary(),
                        runner.isRunning() || runner.isStale());
    showProgress();
}

void LargeJobView::showProgress()
{
    const Progress &progress = m_workbench.runner().progress();
    const int maps = qRound(progress.ofMaps * 100);
    m_mapsLabel->setText(progress.phase == Progress::Phase::Merge ? tr("Merge the spills: %1 %").arg(maps)
                                                                  : tr("Map, sort and spill: %1 %").arg(maps));
    m_reducersLabel->setText(tr("Copy, group and reduce: %1 %").arg(qRound(progress.ofReducers * 100)));
    m_maps->setAccessibleName(m_mapsLabel->text());
    m_reducers->setAccessibleName(m_reducersLabel->text());
    m_maps->setValue(qRound(progress.ofMaps * barSteps));
    m_reducers->setValue(qRound(progress.ofReducers * barSteps));
}

} // namespace shufflescope
