#include "app/window/session/runner.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/input_stamp.h"
#include "app/window/session/large_run.h"
#include "app/window/session/worker_pool.h"
#include "app/window/stage/player.h"
#include "core/job/validation.h"
#include "core/storage/scratch_folder.h"
#include "core/trace/tracing.h"

namespace shufflescope {

/// A run and its first rows, and room for both while they wind down after an edit.
constexpr int workers = 4;

Runner::Runner(Document *document, Player *player, QObject *parent)
    : QObject(parent), m_document(document), m_player(player), m_pool(new WorkerPool(workers, this)),
      m_listing(std::make_shared<ProjectListing>())
{
    m_pool->start([] { removeAbandonedScratch(); });
    connect(document, &Document::loaded, this, &Runner::forget);
    connect(document, &Document::jobChanged, this, &Runner::rerun);
}

Runner::~Runner()
{
    m_cancellation.request();
    m_sampleCancellation.request();
    m_pool->waitForDone();
}

void Runner::forget()
{
    m_large = false;
    m_firstRows = false;
    m_listing = std::make_shared<ProjectListing>();
    m_project.reset();
    m_isProjectCurrent = false;
    m_shownJob = 0;
    m_error.reset();
    setLargeRun(nullptr);
    showTrace(nullptr);
    emit resultChanged();
}

void Runner::withholdResults(bool withheld)
{
    if (std::exchange(m_areResultsWithheld, withheld) != withheld)
        emit withholdingChanged();
}

void Runner::rerun()
{
    std::exchange(m_cancellation, {}).request();
    m_sampleCancellation.request();
    m_running = true;
    m_progress = {};
    m_runningJob = -1;
    m_inputStamp.reset();
    m_foundFiles.clear();
    m_isProjectCurrent = false;
    // Undo may have turned a project back into the job that it was made from.
    if (m_project && !m_document->job().project)
        forget();
    m_pool->start([this, job = m_document->job(), cancellation = m_cancellation] {
        if (const auto error = failureOf([&] { work(job, cancellation); }))
            post(cancellation, [this, error] { finish(error); });
    });
    emit started();
}

bool Runner::rerunIfInputChanged()
{
    if (!m_inputStamp || *m_inputStamp == stampOf(m_document->job()) + stampOf(m_foundFiles))
        return false;
    rerun();
    return true;
}

void Runner::cancel()
{
    if (!m_running)
        return;
    m_cancellation.request();
    finish(Error(Error::Kind::Cancelled, Message("Runner", "The run was cancelled.")));
}

void Runner::work(const Job &job, const Cancellation &cancellation)
{
    cancellation.throwIfRequested();
    post(cancellation, [this, stamp = stampOf(job)] { m_inputStamp = stamp; });
    if (job.project) {
        validateJob(job);
        return workOnProject(*job.project, cancellation);
    }
    const TraceAttempt attempt = tryToTrace(job, {.cancellation = cancellation});
    if (attempt.trace) {
        return post(cancellation, [this, trace = attempt.trace] {
            m_large = false;
            setLargeRun(nullptr);
            showTrace(trace);
            finish(std::nullopt);
        });
    }

    post(cancellation, [this, limit = attempt.passedLimit] { becomeLarge(limit); });
    const auto run = runLargeJob(job, cancellation, [&](const Progress &progress) {
        post(cancellation, [this, progress] {
            m_progress = progress;
            emit progressed();
        });
    });
    post(cancellation, [this, run] {
        setLargeRun(run);
        finish(std::nullopt);
    });
}

void Runner::workOnProject(const ProjectSpec &spec, const Cancellation &cancellation)
{
    const Project project(spec, cancellation);
    post(cancellation, [this, listing = std::make_shared<ProjectListing>(listingOf(project, cancellation))] {
        m_listing = listing;
        emit listed();
    });
    const auto report = [&](const SubmittedJob &job, const Progress &progress) {
        post(cancellation, [this, number = job.number, progress] {
            m_runningJob = number;
            m_progress = progress;
            emit progressed();
        });
    };
    const std::shared_ptr<const ProjectOutcome> outcome =
        runProject(project, {.cancellation = cancellation, .progress = report});
    QStringList found;
    for (const BoundPath &bound : outcome->result.boundOnTheWay)
        found += bound.file;
    post(cancellation, [this, outcome, found, stamp = stampOf(found)] {
        m_foundFiles = found;
        *m_inputStamp += stamp;
        takeProject(outcome);
    });
}

void Runner::takeProject(std::shared_ptr<const ProjectOutcome> project)
{
    const bool isFirst = shownOutcome() == nullptr;
    // Removing large part files takes too long for the UI thread.
    m_pool->start([old = std::exchange(m_project, std::move(project))] {});
    m_isProjectCurrent = true;
    const int wanted = isFirst ? m_project->firstFailedJob() : m_shownJob;
    m_shownJob = std::max(0, std::min(wanted, static_cast<int>(m_project->jobs.size()) - 1));
    finish(showProjectJob());
}

const JobOutcome *Runner::shownOutcome() const
{
    return m_project && m_shownJob < std::ssize(m_project->jobs) ? &m_project->jobs[m_shownJob] : nullptr;
}

void Runner::showJob(int number)
{
    if (!m_project || number == m_shownJob || number < 0 || number >= std::ssize(m_project->jobs))
        return;
    m_shownJob = number;
    emit shownJobChanged();
    showTrace(nullptr);
    std::optional<Error> error = showProjectJob();
    if (m_isProjectCurrent)
        finish(std::move(error));
    else
        emit resultChanged();
}

std::optional<Error> Runner::showProjectJob()
{
    const JobOutcome *job = shownOutcome();
    std::exchange(m_sampleCancellation, {}).request();
    m_firstRowsError.reset();
    m_large = job && !job->attempt.trace;
    m_passedLimit = job ? job->attempt.passedLimit : Message();
    setLargeRun(job ? job->largeRun : nullptr);
    if (m_large && m_firstRows)
        traceSample();
    else
        showTrace(job ? job->attempt.trace : nullptr);
    if (!job)
        return m_project->whyNoJob();
    return m_large ? job->result.failure : std::nullopt;
}

void Runner::becomeLarge(const Message &passedLimit)
{
    m_passedLimit = passedLimit;
    m_large = true;
    m_error.reset();
    animateFirstRows(m_firstRows);
}

void Runner::animateFirstRows(bool on)
{
    m_firstRows = on;
    m_firstRowsError.reset();
    if (!m_large)
        return;
    std::exchange(m_sampleCancellation, {}).request();
    if (on)
        traceSample();
    else
        showTrace(nullptr);
    emit resultChanged();
}

void Runner::traceSample()
{
    m_pool->start(
        [this, job = m_document->job(), project = m_project, shown = m_shownJob, cancellation = m_sampleCancellation] {
            std::shared_ptr<const Trace> trace;
            std::optional<Error> error = failureOf([&] {
                trace = project ? traceFirstRows(project->spec, shown, cancellation)
                                : traceFirstRows(job, {.cancellation = cancellation});
            });
            if (!trace && !error)
                error = Error(Error::Kind::BadJob, Message("Runner", "Even the first row gives too much to animate."));
            post(cancellation, [this, trace, error] {
                m_firstRowsError = error;
                showTrace(trace);
                emit resultChanged();
            });
        });
}

void Runner::post(const Cancellation &cancellation, std::function<void()> action)
{
    const auto unlessCancelled = [cancellation, action = std::move(action)] {
        if (!cancellation.isRequested())
            action();
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

void Runner::showTrace(std::shared_ptr<const Trace> trace)
{
    m_trace = std::move(trace);
    m_player->replaceTrace(m_trace);
}

void Runner::setLargeRun(std::shared_ptr<const LargeRun> run)
{
    // Removing large part files takes too long for the UI thread.
    if (m_largeRun)
        m_pool->start([old = std::move(m_largeRun)] {});
    m_largeRun = std::move(run);
}

void Runner::finish(std::optional<Error> error)
{
    m_error = std::move(error);
    m_running = false;
    emit resultChanged();
    emit finished();
}

} // namespace shufflescope
