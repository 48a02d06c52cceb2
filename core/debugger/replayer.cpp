#include "core/debugger/replayer.h"

#include "core/project/project_run.h"
#include "core/rules/run_job.h"
#include "core/snippets/machine/linked_job.h"
#include "core/trace/first_row_limits.h"
#include "core/trace/tracing.h"

#include <algorithm>
#include <limits>

namespace shufflescope::debugger {
namespace {

Error divergence()
{
    return {Error::Kind::BadInput,
            Message("Debugger", "The job does not run the same way twice, so the debugger cannot replay it. If its "
                                "input has changed, choose File → Read the data again.")};
}

/// A trace does not say how many rows it was allowed, so these are tried in turn.
std::vector<qint64> rowLimitsFor(const Subject &subject)
{
    if (!subject.isFirstRows || !subject.trace)
        return {0};
    std::vector<qint64> limits = {std::ssize(subject.trace->lines)};
    if (subject.project)
        std::ranges::copy(firstRowLimits(), std::back_inserter(limits));
    return limits;
}

} // namespace

Replayer::Replayer(const Subject &subject) : m_subject(subject)
{
}

Replayer::~Replayer() = default;

RunIndex Replayer::index(const Cancellation &cancellation)
{
    if (m_subject.project) {
        ProjectSources sources = loadSources(*m_subject.project, cancellation);
        sources.java = m_subject.sources;
        m_project = std::make_unique<Project>(*m_subject.project, std::move(sources));
    } else if (std::ranges::any_of(snippets::allPlaces,
                                   [&](CodePlace place) { return !m_subject.job().java(place).isEmpty(); })) {
        m_snippets = std::make_unique<snippets::JobSources>(m_subject.job());
    } else {
        return {};
    }
    for (const qint64 limit : rowLimitsFor(m_subject)) {
        m_rowLimit = limit;
        try {
            if (m_subject.largeFailure) {
                // One run only counts the calls, to know which are the last.
                m_callsSkipped = std::numeric_limits<qint64>::max();
                m_callsSkipped = run({}, cancellation).callsOfJob - LargeFailure::callsWithStops;
            }
            return run({}, cancellation);
        } catch (const Diverged &) {
            continue;
        }
    }
    throw divergence();
}

void Replayer::replay(const Stepper::Listener &listener, const Cancellation &cancellation)
{
    try {
        run(listener, cancellation);
    } catch (const Diverged &) {
        throw divergence();
    }
}

RunIndex Replayer::run(const Stepper::Listener &listener, const Cancellation &cancellation)
{
    const auto locate = [this](const QString &path, CodePlace running) {
        return m_snippets ? Source{{}, m_snippets->located({path}, running).place} : Source{path};
    };
    Stepper stepper(m_subject, locate, listener, m_callsSkipped);
    try {
        if (m_project)
            runProject(stepper, cancellation);
        else
            runSnippets(stepper, cancellation);
    } catch (const Enough &) {
        return stepper.takeIndex();
    }
    return stepper.takeIndex();
}

void Replayer::runProject(Stepper &stepper, const Cancellation &cancellation)
{
    const int shown = m_subject.trace          ? m_subject.trace->placeInChain
                      : m_subject.largeFailure ? m_subject.largeFailure->number
                                               : -1;
    const ProjectResult result = m_project->run({
        .cancellation = cancellation,
        .observe =
            [&](const SubmittedJob &job, JobCode &) {
                stepper.isPaused = job.number != shown;
                return stepper.isPaused ? nullptr : stepper.startJob();
            },
        .jobEnded =
            [&](const JobResult &ended) {
                if (!std::exchange(stepper.isPaused, false))
                    stepper.endJob(ended.failure);
            },
        .rowLimit = m_rowLimit,
    });
    if (shown >= std::ssize(result.jobs))
        throw Diverged{};
    stepper.endProgram(result.failure);
}

void Replayer::runSnippets(Stepper &stepper, const Cancellation &cancellation) const
{
    std::optional<Error> failure;
    try {
        runJob(m_subject.job(), {.observer = stepper.startJob(),
                                 .rowLimit = m_rowLimit,
                                 .cancellation = cancellation,
                                 .console = [](CodePlace, const QString &) {}});
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        failure = error;
    }
    stepper.endJob(failure);
}

} // namespace shufflescope::debugger
