#pragma once

#include "core/rules/run_job.h"

#include <QObject>

#include <memory>

class QThreadPool;

namespace shufflescope {

class Document;
class LargeRun;
class Player;
struct JobOutcome;
struct ProjectListing;
struct ProjectOutcome;
struct Trace;

/// Runs the document's job off the UI thread after each change, cancelling the run before, and hands its trace to the
/// player. Signals are emitted on the UI thread.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner(Document *document, Player *player, QObject *parent = nullptr);
    ~Runner() override;

    /// The last good run is a trace or a large run. A trace may end in the job's failure.
    /// A large job has a trace only after animateFirstRows(). Both are null until a loaded job has run.
    [[nodiscard]] const std::shared_ptr<const Trace> &trace() const { return m_trace; }
    [[nodiscard]] const std::shared_ptr<const LargeRun> &largeRun() const { return m_largeRun; }
    /// The job is too large to animate whole, so trace() is null or holds only its first rows.
    [[nodiscard]] bool isLarge() const { return m_large; }
    /// Why a large job is large, as a sentence.
    [[nodiscard]] const Message &passedLimit() const { return m_passedLimit; }
    /// Why the document's job has no result: it or its input is wrong, or a large run failed or was cancelled.
    [[nodiscard]] const std::optional<Error> &error() const { return m_error; }
    /// The last good run is that of an earlier job, since the present one has an error.
    [[nodiscard]] bool isStale() const { return m_error && (m_trace || m_largeRun); }
    [[nodiscard]] bool isRunning() const { return m_running; }
    /// Why a large job's first rows are not animated, though they were asked for.
    [[nodiscard]] const std::optional<Error> &firstRowsError() const { return m_firstRowsError; }
    /// How far a large run has come.
    [[nodiscard]] const Progress &progress() const { return m_progress; }
    /// Which of a project's jobs that is. -1 until the first has begun.
    [[nodiscard]] int runningJob() const { return m_runningJob; }

    /// What the document's project held when it was last read. Never null, but empty until then.
    [[nodiscard]] const std::shared_ptr<const ProjectListing> &listing() const { return m_listing; }
    /// The last run of a project, of whose jobs the one on show gives trace() or largeRun(). Null if there is none.
    [[nodiscard]] const std::shared_ptr<const ProjectOutcome> &project() const { return m_project; }
    /// The same, but null if the document's project has been changed since, or no longer runs.
    [[nodiscard]] const ProjectOutcome *currentProject() const
    {
        return m_isProjectCurrent ? m_project.get() : nullptr;
    }
    [[nodiscard]] int shownJob() const { return m_shownJob; }
    /// Null if project() has no job.
    [[nodiscard]] const JobOutcome *shownOutcome() const;
    /// Goes to the start of another of project()'s jobs.
    void showJob(int number);

    /// While they are, as during a lesson's question, no view may tell how the run goes on beyond the player's step.
    [[nodiscard]] bool areResultsWithheld() const { return m_areResultsWithheld; }
    void withholdResults(bool withheld);

    /// Runs the same job again, as after a change to its input files.
    void rerun();
    /// Does so if one of them has changed since the run began, and says whether it did.
    bool rerunIfInputChanged();
    /// Gives up the run at once, with an error of kind Cancelled.
    void cancel();
    /// Whether a large job's first rows are traced and played. It holds until another job is loaded.
    void animateFirstRows(bool on);

signals:
    void started();
    void progressed();
    void withholdingChanged();
    /// listing() changed.
    void listed();
    /// Only after showJob(), and before its resultChanged.
    void shownJobChanged();
    /// trace(), largeRun(), isLarge() or error() changed, and the player has the trace.
    void resultChanged();
    /// The run of the document's present job has ended, well or not. It follows resultChanged.
    void finished();

private:
    void work(const Job &job, const Cancellation &cancellation);
    void workOnProject(const ProjectSpec &spec, const Cancellation &cancellation);
    void takeProject(std::shared_ptr<const ProjectOutcome> project);
    /// Gives the error that stands in place of its result, if any.
    std::optional<Error> showProjectJob();
    void forget();
    void becomeLarge(const Message &passedLimit);
    void traceSample();
    void setLargeRun(std::shared_ptr<const LargeRun> run);
    void post(const Cancellation &cancellation, std::function<void()> action);
    void showTrace(std::shared_ptr<const Trace> trace);
    void finish(std::optional<Error> error);

    Document *m_document;
    Player *m_player;
    QThreadPool *m_pool;
    Cancellation m_cancellation;
    Cancellation m_sampleCancellation;
    std::shared_ptr<const Trace> m_trace;
    std::shared_ptr<const LargeRun> m_largeRun;
    std::optional<Error> m_error;
    std::optional<Error> m_firstRowsError;
    Message m_passedLimit;
    Progress m_progress;
    /// The input as the latest run found it. Unset until that run has begun.
    std::optional<QString> m_inputStamp;
    /// The files that a project was given without naming them in the job. The stamp includes them.
    QStringList m_foundFiles;
    std::shared_ptr<const ProjectListing> m_listing;
    std::shared_ptr<const ProjectOutcome> m_project;
    int m_shownJob = 0;
    int m_runningJob = -1;
    bool m_isProjectCurrent = false;
    bool m_areResultsWithheld = false;
    bool m_running = false;
    bool m_large = false;
    bool m_firstRows = false;
};

} // namespace shufflescope
