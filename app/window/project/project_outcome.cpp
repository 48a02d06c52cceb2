#include "app/window/project/project_outcome.h"

#include "app/window/session/large_run.h"
#include "core/base/literals.h"
#include "core/base/utf8.h"
#include "core/export/project/program_files.h"
#include "core/trace/first_row_limits.h"
#include "core/trace/queries.h"

#include <QSet>

namespace shufflescope {
namespace {

std::vector<UntracedFile> untracedFilesOf(const JobResult &result, const Trace &trace)
{
    constexpr size_t mostFiles = 50;
    constexpr qint64 mostBytes = 64 << 10;
    QSet<QString> traced = {u"_SUCCESS"_s};
    for (const OutputFileView &file : outputFilesOf(trace))
        traced.insert(file.name);

    std::vector<UntracedFile> files;
    for (const auto &[name, file] : result.output) {
        if (traced.contains(name) || files.size() == mostFiles)
            continue;
        std::string head(std::min(file->size(), mostBytes), '\0');
        file->read(0, head);
        QStringList lines = textOfUtf8(head).split(u'\n');
        if (file->size() > mostBytes)
            lines.last() = u"…"_s;
        else if (lines.last().isEmpty())
            lines.removeLast();
        files.push_back({name, looksLikeText(*file) ? std::optional(lines) : std::nullopt});
    }
    return files;
}

/// The files that the program left and that were in no job's output go with its last job, under their whole paths.
void addOtherFiles(ProjectResult &result)
{
    QSet<const java::File *> shown;
    for (const JobResult &job : result.jobs) {
        for (const java::FileSystem::Entry &entry : job.output)
            shown.insert(entry.file.get());
    }
    for (java::FileSystem::Entry &entry : std::exchange(result.files, {})) {
        if (!result.jobs.empty() && !shown.contains(entry.file.get()))
            result.jobs.back().output.push_back(std::move(entry));
    }
}

} // namespace

ProjectListing listingOf(const Project &project, const Cancellation &cancellation)
{
    ProjectSpec stored = project.spec();
    stored.sourceTexts.clear();
    ProjectListing listing{{}, project.drivers(), project.sources().data};
    for (const java::SourceFile &file :
         stored == project.spec() ? project.sources().java : loadSources(stored, cancellation).java)
        listing.stored[file.path] = file.text;
    return listing;
}

int ProjectOutcome::firstFailedJob() const
{
    const auto failed =
        std::ranges::find_if(jobs, [](const JobOutcome &job) { return job.result.failure.has_value(); });
    return failed == jobs.end() ? -1 : static_cast<int>(failed - jobs.begin());
}

Error ProjectOutcome::whyNoJob() const
{
    return result.failure.value_or(
        Error(Error::Kind::BadJob, Message("Project", "%1 ended with status %2 before it ran a job. See what it "
                                                      "printed under Console, and check its arguments.")
                                       .arg(driver)
                                       .arg(result.exitStatus)));
}

const PathQuestion *ProjectOutcome::openQuestion() const
{
    const bool wentWell = !jobs.empty() && !result.failure && result.exitStatus == 0 && firstFailedJob() < 0;
    // A driver may catch the exception for a missing input, and go on as if all were well.
    const auto open = std::ranges::find_if(result.missingPaths, [&](const PathQuestion &question) {
        return !wentWell || question.need == java::Need::JobInput;
    });
    return open == result.missingPaths.end() ? nullptr : &*open;
}

std::shared_ptr<const ProjectOutcome> runProject(const Project &project, const ProjectOptions &options)
{
    ProjectTrace traced = traceProject(project, options);
    addOtherFiles(traced.result);
    std::vector<JobOutcome> jobs;
    for (JobResult &result : std::exchange(traced.result.jobs, {})) {
        JobOutcome job{{}, traced.jobs.at(jobs.size())};
        if (job.attempt.trace)
            job.untraced = untracedFilesOf(result, *job.attempt.trace);
        else if (!result.failure)
            job.largeRun = keepLargeJob(result, project.spec(), options.cancellation);
        result.output.clear();
        job.result = std::move(result);
        jobs.push_back(std::move(job));
    }
    return std::make_shared<ProjectOutcome>(ProjectOutcome{project.spec(), project.sources().java, project.driver(),
                                                           std::move(traced.result), std::move(jobs),
                                                           std::move(traced.console)});
}

std::shared_ptr<const Trace> traceFirstRows(const ProjectSpec &spec, int job, const Cancellation &cancellation)
{
    const Project project(spec, cancellation);
    for (const qint64 rows : firstRowLimits()) {
        const ProjectTrace traced = traceProject(project, {.cancellation = cancellation, .rowLimit = rows});
        if (job >= std::ssize(traced.jobs)) {
            throw Error(Error::Kind::BadJob,
                        Message("Project", "On the first rows alone, the program does not come to this job."));
        }
        if (traced.jobs[job].trace)
            return traced.jobs[job].trace;
    }
    return nullptr;
}

} // namespace shufflescope
