#include "app/window/findings/findings_search.h"

#include "app/window/project/source_edits.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"

#include <QTimer>
#include <QWidget>

namespace shufflescope {

FindingsSearch::FindingsSearch(Workbench &workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_background(new Background(this)), m_grace(new QTimer(this))
{
    m_grace->setSingleShot(true);
    m_grace->setInterval(250);
    connect(m_grace, &QTimer::timeout, this, [this] { settle(State::Working); });
    connect(&workbench.document(), &Document::loaded, this, [this] { settle(State::Working); });
    connect(&workbench.runner(), &Runner::started, this, [this] {
        m_background->cancel();
        m_awaitedStep = -1;
        m_examined = nullptr;
        if (!m_grace->isActive())
            m_grace->start();
    });
    connect(&workbench.runner(), &Runner::resultChanged, this, [this] {
        if (m_workbench.runner().trace() && m_awaitedStep >= 0)
            m_workbench.player().jumpTo(std::exchange(m_awaitedStep, -1));
    });
    // A large job's check waits for its run, so that the result is not slowed and the memory not doubled.
    connect(&workbench.runner(), &Runner::finished, this, &FindingsSearch::examine);
}

void FindingsSearch::examine()
{
    const Runner &runner = m_workbench.runner();
    const bool isProject = m_workbench.document().job().project.has_value();
    // All the jobs of a program are checked at once, so walking along them changes nothing.
    if (isProject && m_examined && m_examined == runner.currentProject())
        return;
    m_examined = isProject ? runner.currentProject() : nullptr;
    // A wrong import may be why a project does not compile.
    if (const std::optional<Error> &error = runner.error();
        error && !m_examined && error->kind != Error::Kind::JobFailed &&
        !(isProject && error->kind == Error::Kind::BadJob && error->location.line > 0)) {
        settle(State::NoRun);
        return;
    }
    m_background->start(
        [this, job = m_workbench.document().job(),
         whole = runner.isLarge() || isProject ? nullptr : runner.trace()](const Cancellation &cancellation) {
            const Findings found = whole ? findingsOf(whole, cancellation) : findingsOf(job, cancellation);
            return [this, found] { settle(State::Done, found); };
        },
        [this](const Error &error) {
            Findings none;
            none.notes.push_back(Message::verbatim(error.text()));
            settle(State::Failed, none);
        });
}

void FindingsSearch::settle(State state, Findings findings)
{
    m_grace->stop();
    m_state = state;
    m_findings = std::move(findings);
    emit changed();
}

void FindingsSearch::usePartitioner(const PartitionSpec &partition)
{
    if (m_grace->isActive())
        return;
    Job job = m_workbench.document().job();
    job.partition = partition;
    m_workbench.document().edit(std::move(job));
}

void FindingsSearch::applyFix(const Fix &fix)
{
    const std::shared_ptr<const ProjectListing> listing = m_workbench.runner().listing();
    const FileChange &first = fix.files.front();
    const Location place = {first.path, hunksOf(first, 0).back().newLine};
    if (listing && editSources(m_workbench.document(), *listing, fix.files))
        m_workbench.revealSource(place);
}

void FindingsSearch::showJobOf(const Finding &finding)
{
    if (finding.job && !m_grace->isActive())
        m_workbench.runner().showJob(*finding.job);
}

void FindingsSearch::leadTo(const Finding &finding)
{
    showJobOf(finding);
    if (m_grace->isActive() || !finding.step)
        return;
    const int step = *finding.step;
    if (m_workbench.runner().trace()) {
        m_workbench.player().jumpTo(step);
    } else {
        m_awaitedStep = step;
        m_workbench.runner().animateFirstRows(true);
    }
}

} // namespace shufflescope
