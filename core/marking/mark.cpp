#include "core/marking/mark.h"

#include "core/base/literals.h"
#include "core/findings/project_findings.h"
#include "core/lesson/group_match.h"
#include "core/marking/allowed_changes.h"
#include "core/marking/attempt.h"
#include "core/marking/deadline.h"
#include "core/marking/submitted_jobs.h"
#include "core/project/own_classes.h"
#include "core/storage/part_folder.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <mutex>

namespace shufflescope::marking {
namespace {

class SubmissionMarker {
public:
    SubmissionMarker(const AnswerKey &key, const Cancellation &cancellation)
        : m_key(key), m_cancellation(cancellation), m_patience(3 * key.timeLimit)
    {
    }

    void mark(const Submission &submission, Mark &mark)
    {
        const SubmittedFiles files = readSubmission(submission, m_cancellation);
        const SubmittedJobs submitted = jobsIn(files);
        for (const auto &[job, file] : submitted.jobs)
            tryJob(job, file);
        const bool hasNoProgram = m_best.outcome == Attempt::Outcome::NoProgram && m_best.difference.reason.isEmpty();
        if (hasNoProgram && !submitted.errors.empty())
            m_best.error = submitted.errors.front();

        mark.passed = m_best.outcome == Attempt::Outcome::Passed;
        mark.difference = m_best.difference;
        mark.error = m_best.error;
        mark.hiddenData = m_key.data[m_best.data].name;
        mark.job = m_best.job;
        mark.placeInChain = m_best.placeInChain;
        constexpr size_t mostNotes = 10;
        for (const Message &note : files.notes) {
            if (mark.notes.size() < mostNotes && !(mark.error && mark.error->text() == note.text()))
                mark.notes.push_back(note);
        }
        noteChoice(files, submitted, mark);
        if (m_best.outcome >= Attempt::Outcome::NotCompiled && !m_best.wasStopped)
            examine(mark);
    }

private:
    /// The teacher must hear of it, since two programs may be the work of two students.
    void noteChoice(const SubmittedFiles &files, const SubmittedJobs &submitted, Mark &mark)
    {
        const auto listed = [](const QStringList &paths) {
            constexpr qsizetype most = 20;
            return paths.mid(0, most).join(u'\n') + (paths.size() > most ? u"\n…"_s : QString());
        };
        QStringList programs = submitted.programs + m_programs.values();
        programs.removeDuplicates();
        programs.sort();
        if (programs.size() > 1) {
            if (m_best.job && !m_bestName.isEmpty()) {
                mark.notes.push_back(
                    (mark.passed ? Message("Marking", "There are several programs. The one that passed is %1.")
                                 : Message("Marking", "There are several programs. The one that came nearest is %1."))
                        .arg(m_bestName));
            }
            const Message all = Message("Marking", "These programs were handed in:\n%1");
            mark.notes.push_back(all.arg(listed(programs)));
        } else if (m_best.job && m_best.job->project) {
            QStringList unused;
            for (const auto &file : files.java) {
                if (!m_best.job->project->sourceTexts.contains(file.first))
                    unused += file.first;
            }
            const Message leftOut = Message("Marking", "The version that was marked leaves out these files:\n%1");
            if (!unused.isEmpty())
                mark.notes.push_back(leftOut.arg(listed(unused)));
        }
    }

    [[nodiscard]] bool isDone() const { return m_best.outcome == Attempt::Outcome::Passed || m_patience.hasExpired(); }

    void tryJob(Job job, const QString &jobFile)
    {
        const Job &solution = m_key.data.front().solution;
        if (isDone())
            return;
        if (const std::optional<Message> forbidden = holdToAssignment(job, solution, m_key.assignment)) {
            return consider({.job = std::nullopt, .difference = {*forbidden}}, {}, nullptr);
        }
        if (!job.project) {
            m_programs += jobFile;
            return consider(attemptWith(job, nullptr, m_key, m_cancellation), Message::verbatim(jobFile), nullptr);
        }
        job.project->statics = solution.project ? solution.project->statics : Statics::Shared;
        const auto project = std::make_shared<Project>(*job.project, m_cancellation);
        const QStringList drivers = driversOf(*project, job);
        for (const QString &driver : drivers)
            m_programs += declarationOf(project->program(), driver).file;
        for (const QString &driver : drivers) {
            if (isDone())
                return;
            job.project->main = driver;
            const QString file = declarationOf(project->program(), driver).file;
            consider(attemptWith(job, project.get(), m_key, m_cancellation), Message::verbatim(file), project);
        }
    }

    /// The one that the job names or, failing that, all. One that is named as the solution's comes first.
    QStringList driversOf(const Project &project, const Job &job)
    {
        QStringList drivers = project.drivers();
        try {
            if (drivers.isEmpty() || !job.project->main.isEmpty())
                return {project.driver()};
        } catch (const Error &error) {
            considerWithoutDriver(job, error);
            return {};
        }
        // The driver that is meant may be one that cannot be parsed.
        for (const Error &error : project.program().brokenFiles()) {
            const auto file = std::ranges::find(project.sources().java, error.location.file, &java::SourceFile::path);
            if (file != project.sources().java.end() && file->text.simplified().contains(u"void main"))
                considerWithoutDriver(job, error);
        }
        const QString usual = simpleNameOf(m_key.data.front().solution.project.value_or(ProjectSpec()).main);
        std::stable_partition(drivers.begin(), drivers.end(),
                              [&](const QString &name) { return simpleNameOf(name) == usual; });
        return drivers;
    }

    void considerWithoutDriver(const Job &job, const Error &error)
    {
        const bool isBroken = !error.location.file.isEmpty();
        consider({.outcome = isBroken ? Attempt::Outcome::NotCompiled : Attempt::Outcome::NoProgram,
                  .job = job,
                  .difference = {isBroken ? Message("Marking", "It cannot be compiled.") : Message()},
                  .error = error},
                 Message::verbatim(error.location.file), nullptr);
    }

    void consider(Attempt attempt, const Message &name, std::shared_ptr<Project> project)
    {
        if (std::exchange(m_hasBest, true) && !attempt.isBetterThan(m_best))
            return;
        m_best = std::move(attempt);
        m_bestName = name;
        m_bestProject = std::move(project);
    }

    /// Nothing that goes wrong here changes the verdict.
    void examine(Mark &mark) const
    {
        const Deadline deadline(m_cancellation, m_key.timeLimit);
        try {
            if (m_bestProject) {
                m_bestProject->setSpec(*mark.job->project);
                const ProjectOptions options{.cancellation = deadline.cancellation(),
                                             .limits = limitsFor(m_key.output.mostBytes)};
                mark.findings = findingsWithoutFixes(*m_bestProject, options).list;
            } else if (!mark.job->project && m_best.outcome != Attempt::Outcome::NotCompiled) {
                mark.findings = findingsOf(*mark.job, deadline.cancellation()).list;
                explainByGroups(mark, deadline.cancellation());
            }
        } catch (const Error &) {
            m_cancellation.throwIfRequested();
            if (!mark.error)
                mark.notes.push_back(Message("Marking", "The search for findings could not be finished."));
        }
    }

    void explainByGroups(Mark &mark, const Cancellation &cancellation) const
    {
        const Job &solution = m_key.data[m_best.data].solution;
        if (m_best.outcome != Attempt::Outcome::Wrong || solution.project)
            return;
        const auto run = traceJob(*mark.job, {.cancellation = cancellation});
        const auto model = run ? traceJob(solution, {.cancellation = cancellation}) : nullptr;
        if (const std::optional<RunFault> cause = model ? groupFault(*run, *model) : std::nullopt) {
            mark.notes.push_back(cause->reason);
            mark.causeStep = cause->step;
            mark.causeRecord = cause->record;
        }
    }

    const AnswerKey &m_key;
    const Cancellation &m_cancellation;
    /// After this, no further job or driver is tried.
    QDeadlineTimer m_patience;
    Attempt m_best;
    Message m_bestName;
    std::shared_ptr<Project> m_bestProject;
    /// The files of the drivers and of the jobs of rules that have been met.
    QSet<QString> m_programs;
    bool m_hasBest = false;
};

} // namespace

QString Mark::differenceText() const
{
    QStringList lines = {difference.reason.text(), error ? error->text() : QString()};
    if (error && !lines.back().contains(error->javaException))
        lines += error->javaException;
    lines.removeAll(QString());
    const QString text = lines.join(u'\n');
    return passed || hiddenData.isEmpty()
               ? text
               : Message("Marking", "On the hidden data “%1”: %2").arg(hiddenData).arg(text).text();
}

QString Mark::findingsText() const
{
    QStringList lines;
    for (const Finding &finding : findings) {
        Message title = titleOf(finding.kind);
        if (finding.source.line > 0)
            title = Message("Marking", "%1 (%2, line %3)")
                        .arg(title)
                        .arg(lastNameOf(finding.source.file))
                        .arg(finding.source.line);
        lines += idOf(finding.kind) + u": "_s + title.text();
    }
    return lines.join(u'\n');
}

QString Mark::notesText() const
{
    QStringList lines;
    for (const Message &note : notes)
        lines += note.text();
    return lines.join(u'\n');
}

Mark markSubmission(const Submission &submission, const AnswerKey &key, const Cancellation &cancellation)
{
    Mark mark{submission.student};
    try {
        SubmissionMarker(key, cancellation).mark(submission, mark);
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        mark = {.student = submission.student, .error = error};
    } catch (const std::bad_alloc &) {
        mark = {.student = submission.student,
                .difference = {Message("Marking", "There is not enough memory to run it.")}};
    } catch (const std::exception &failure) {
        const Message reason = Message("Marking", "ShuffleScope failed while it marked this submission: %1");
        mark = {.student = submission.student, .difference = {reason.arg(QString::fromLocal8Bit(failure.what()))}};
    }
    return mark;
}

std::vector<Mark> markClass(const std::vector<Submission> &submissions, const AnswerKey &key,
                            const Cancellation &cancellation, const std::function<void(size_t, const Mark &)> &marked)
{
    // Each program may fill a heap of its own.
    constexpr int mostAtOnce = 4;
    std::vector<Mark> marks(submissions.size());
    std::mutex mutex;
    std::exception_ptr failure;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostAtOnce));
    // The Java compiler recurses, and macOS gives a thread only 512 KiB.
    pool.setStackSize(8 << 20);
    for (size_t index = 0; index < submissions.size(); ++index) {
        pool.start([&, index] {
            try {
                cancellation.throwIfRequested();
                marks[index] = markSubmission(submissions[index], key, cancellation);
                if (const std::lock_guard lock(mutex); marked)
                    marked(index, marks[index]);
            } catch (...) {
                const std::lock_guard lock(mutex);
                failure = failure ? failure : std::current_exception();
                pool.clear();
            }
        });
    }
    pool.waitForDone();
    if (failure)
        std::rethrow_exception(failure);
    return marks;
}

ShownDifference whereShown(const Mark &mark, const Trace &trace)
{
    if (mark.passed)
        return {};
    if (mark.causeStep >= 0 && mark.causeStep <= trace.lastStep())
        return {mark.causeStep, mark.causeRecord};
    for (const OutputFileView &file : outputFilesOf(trace)) {
        if ((file.name.isEmpty() ? partFileName(file.task) : file.name) != mark.difference.file)
            continue;
        qsizetype number = 0;
        for (const TracedOutputLine *line : file.lines) {
            if ((number += line->text.count(u'\n') + 1) >= mark.difference.line)
                return {line->step, line->record};
        }
    }
    return {trace.lastStep()};
}

} // namespace shufflescope::marking
