#include "app/window/findings/examiner.h"

#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"

#include <QTimer>
#include <QWidget>

namespace shufflescope {

Examiner::Examiner(Workbench &workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_background(new Background(this)), m_grace(new QTimer(this))
{
    m_grace->setSingleShot(true);
    m_grace->setInterval(250);
    connect(m_grace, &QTimer::timeout, this, [this] { settle(State::Working); });
    connect(&workbench.document(), &Document::loaded, this, [this] { settle(State::Working); });
    connect(&workbench.runner(), &Runner::started, this, [this] {
        m_background->cancel();
        m_awaitedStep = -1;
        if (!m_grace->isActive())
            m_grace->start();
    });
    connect(&workbench.runner(), &Runner::resultChanged, this, [this] {
        if (m_workbench.runner().trace() && m_awaitedStep >= 0)
            m_workbench.player().jumpTo(std::exchange(m_awaitedStep, -1));
    });
    // A large job's check waits for its run, so that the result is not slowed and the memory not doubled.
    connect(&workbench.runner(), &Runner::finished, this, &Examiner::examine);
}

void Examiner::examine()
{
    const Runner &runner = m_workbench.runner();
    if (m_workbench.document().job().project) {
        settle(State::Project);
        return;
    }
    if (runner.error() && runner.error()->kind != Error::Kind::JobFailed) {
        settle(State::NoRun);
        return;
    }
    m_background->start(
        [this, job = m_workbench.document().job(),
         whole = runner.isLarge() ? nullptr : runner.trace()](const Cancellation &cancellation) {
            const Findings found = whole ? findingsOf(whole, cancellation) : findingsOf(job, cancellation);
            return [this, found] { settle(State::Done, found); };
        },
        [this](const Error &error) {
            Findings none;
            none.notes.push_back(Message::verbatim(error.text()));
            settle(State::Failed, none);
        });
}

void Examiner::settle(State state, Findings findings)
{
    m_grace->stop();
    m_state = m_workbench.document().job().project ? State::Project : state;
    m_findings = std::move(findings);
    emit changed();
}

void Examiner::usePartitioner(const PartitionSpec &partition)
{
    if (m_grace->isActive())
        return;
    Job job = m_workbench.document().job();
    job.partition = partition;
    m_workbench.document().edit(std::move(job));
}

void Examiner::leadTo(int step)
{
    if (m_grace->isActive())
        return;
    if (m_workbench.runner().trace()) {
        m_workbench.player().jumpTo(step);
    } else {
        m_awaitedStep = step;
        m_workbench.runner().animateFirstRows(true);
    }
}

} // namespace shufflescope
