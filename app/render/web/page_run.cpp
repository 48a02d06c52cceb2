#include "app/render/web/page_run.h"

#include "core/job/job_file.h"
#include "core/project/chosen_job.h"
#include "core/trace/project_tracing.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Beside the tours. Each step is laid out twelve times, so this bounds both the file and the time to write it.
constexpr qint64 mostStepsOfPage = 4000;
/// The scenes of a job with more records take longer, so its steps count for more.
constexpr qint64 recordsOfPlainStep = 100;

Error tooLargeForPage(const Message &passedLimit)
{
    return {Error::Kind::BadInput,
            Message("WebPage", "Even the first row of this job is too large to animate. %1").arg(passedLimit)};
}

Message firstRowsNote(qint64 rows)
{
    return Message("WebPage", "This is the job on its first rows only: %1 of them. So is its output.").arg(rows);
}

PageRun runOfRules(const Job &job, const WebPageSpec &spec)
{
    const TraceOptions options{.rowLimit = spec.rowLimit, .cancellation = spec.cancellation};
    const auto [whole, passedLimit] = tryToTrace(job, options);
    PageRun run{whole ? whole : traceFirstRows(job, options)};
    if (!run.trace)
        throw tooLargeForPage(passedLimit);
    if (const qint64 rows = std::ssize(run.trace->lines); !whole || (spec.rowLimit > 0 && rows >= spec.rowLimit))
        run.notes.push_back(firstRowsNote(rows));
    return run;
}

std::vector<PageRun> runsOfProject(const Project &project, const WebPageSpec &spec, QStringList &sources)
{
    ProjectOptions options{.cancellation = spec.cancellation, .rowLimit = spec.rowLimit};
    ProjectTrace traced = traceProject(project, options);
    const auto unrecorded = [&] {
        return std::ranges::find_if(traced.jobs, [](const TraceAttempt &job) { return !job.trace; });
    };
    while (unrecorded() != traced.jobs.end()) {
        if (unrecorded()->passedLimit.isEmpty() || options.rowLimit == 1)
            throw traced.result.firstFailure().value_or(tooLargeForPage(unrecorded()->passedLimit));
        options.rowLimit = options.rowLimit == 0 ? maxAnimatedRecords : options.rowLimit / 2;
        traced = traceProject(project, options);
    }
    const ProjectResult &result = traced.result;
    if (traced.jobs.empty()) {
        throw result.failure.value_or(
            Error(Error::Kind::JobFailed,
                  Message("WebPage", "The program ended with status %1, and ran no job.").arg(result.exitStatus)));
    }
    sources += filesReadBy(project);
    for (const BoundPath &bound : result.boundOnTheWay)
        sources += bound.file;

    const bool isCut = options.rowLimit > 0 && std::ranges::any_of(traced.jobs, [&](const TraceAttempt &job) {
                           return std::ssize(job.trace->lines) >= options.rowLimit;
                       });
    std::vector<PageRun> runs;
    for (const TraceAttempt &job : traced.jobs) {
        const bool hasShownShuffle = !runs.empty() && runs.back().trace->plan.reducers > 0;
        runs.push_back({.trace = job.trace, .tourLength = hasShownShuffle ? TourLength::Brief : TourLength::Full});
        if (isCut)
            runs.back().notes.push_back(firstRowsNote(options.rowLimit));
    }
    if (result.failure && !runs.back().trace->failure) {
        // The whole error would name the author's folders.
        const Message cause = result.failure->javaException.isEmpty()
                                  ? result.failure->message
                                  : Message::verbatim(result.failure->javaException);
        runs.back().notes.push_back(Message("WebPage", "The program fails after this job: %1").arg(cause));
    }
    return runs;
}

qint64 weightOfStepsAt(const Trace &trace, Grain grain)
{
    if (grain == Grain::Tour)
        return 0;
    const qint64 steps = std::ranges::count_if(trace.steps, [&](const Step &step) { return step.grain <= grain; });
    return steps * std::max<qint64>(recordsOfPlainStep, std::ssize(trace.records)) / recordsOfPlainStep;
}

} // namespace

std::vector<PageRun> pageRunsOf(const Job &job, int variation, const WebPageSpec &spec, QStringList &sources)
{
    std::vector<PageRun> runs;
    if (job.project) {
        runs = runsOfProject(Project(*job.project, spec.cancellation), spec, sources);
    } else {
        runs = {runOfRules(job, spec)};
        sources += pathsReadBy(job);
    }
    for (PageRun &run : runs) {
        run.variation = variation;
        run.tour = job.tour;
    }
    return runs;
}

void chooseGrains(std::vector<PageRun> &runs, std::optional<Grain> wanted)
{
    qint64 room = mostStepsOfPage;
    // No run gets a finer grain before all have had their turn at the coarser one.
    for (const Grain grain : {Grain::Phase, Grain::Record, Grain::Comparison}) {
        for (PageRun &run : runs) {
            const qint64 more = weightOfStepsAt(*run.trace, grain) - weightOfStepsAt(*run.trace, run.finestGrain);
            if (wanted ? grain <= *wanted : more <= room) {
                run.finestGrain = grain;
                room -= more;
            }
        }
    }
}

void noteOmittedSteps(std::vector<PageRun> &runs)
{
    for (PageRun &run : runs) {
        if (run.finestGrain != Grain::Comparison) {
            run.notes.push_back(
                Message("WebPage", "To keep this page small, the finest of this job's %1 steps are left out.")
                    .arg(run.trace->steps.size()));
        }
    }
}

} // namespace shufflescope
