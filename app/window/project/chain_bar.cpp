#include "app/window/project/chain_bar.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/runner.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QPushButton>

namespace shufflescope {
namespace {

Message titleOf(const JobResult &result, qsizetype jobs)
{
    const Message title =
        result.failure ? Message("Project", "Job %1 of %2, which fails: %3") : Message("Project", "Job %1 of %2: %3");
    return title.arg(result.job.number + 1)
        .arg(jobs)
        .arg(result.job.name.isEmpty() ? result.job.outputPath : result.job.name);
}

} // namespace

QWidget *chainBar(Workbench &workbench)
{
    auto *bar = new QWidget;
    bar->setObjectName(u"chainBar"_s);
    QPushButton *previous = namedButton(u"previousJob"_s, Message("Project", "Previous job"));
    QPushButton *next = namedButton(u"nextJob"_s, Message("Project", "Next job"));
    auto *jobs = new ListBox;
    jobs->setObjectName(u"chainJobs"_s);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 0, 8);
    row->addWidget(previous);
    row->addWidget(jobs, 1);
    row->addWidget(next);

    Runner *runner = &workbench.runner();
    const auto follow = [=] {
        jobs->clear();
        jobs->setAccessibleName(Message("Project", "The job shown").text());
        if (const auto &project = runner->project()) {
            for (const JobOutcome &job : project->jobs)
                jobs->addItem(titleOf(job.result, std::ssize(project->jobs)).text());
        }
        jobs->setCurrentIndex(runner->shownJob());
        previous->setEnabled(runner->shownJob() > 0);
        next->setEnabled(runner->shownJob() + 1 < jobs->count());
    };
    keepTranslated(bar, follow);
    QObject::connect(runner, &Runner::resultChanged, bar, follow);
    QObject::connect(jobs, &QComboBox::activated, runner, &Runner::showJob, Qt::QueuedConnection);
    QObject::connect(previous, &QPushButton::clicked, runner, [runner] { runner->showJob(runner->shownJob() - 1); });
    QObject::connect(next, &QPushButton::clicked, runner, [runner] { runner->showJob(runner->shownJob() + 1); });
    return bar;
}

} // namespace shufflescope
