#include "core/project/chosen_job.h"

#include "core/storage/paths.h"

#include <QFileInfo>

namespace shufflescope {

int indexOfJob(const ProjectResult &result, JobChoice choice)
{
    const int count = static_cast<int>(result.jobs.size());
    if (count > choice.value_or(0)) {
        const auto failed = std::ranges::find_if(result.jobs, [](const JobResult &job) { return bool(job.failure); });
        return choice.value_or(std::min(static_cast<int>(failed - result.jobs.begin()), count - 1));
    }
    if (const std::optional<Error> failure = result.firstFailure())
        throw Error(*failure);
    if (count == 0) {
        throw Error(Error::Kind::JobFailed,
                    Message("Project", "The program ended with status %1, and ran no job.").arg(result.exitStatus));
    }
    throw Error(Error::Kind::BadJob, Message("Project", "There is no job %1. The program's last job is number %2.")
                                         .arg(choice.value_or(0) + 1)
                                         .arg(count));
}

const JobResult &succeededJob(const ProjectResult &result, JobChoice choice)
{
    const JobResult &job = result.jobs[indexOfJob(result, choice)];
    if (const std::optional<Error> failure = choice ? job.failure : result.firstFailure())
        throw Error(*failure);
    return job;
}

QStringList filesReadBy(const Project &project)
{
    QStringList paths = project.spec().sources;
    for (const java::SourceFile &source : project.sources().java)
        paths += source.path;
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isAbsolute() || !QFileInfo(path).isFile(); });
    paths += project.spec().input;
    for (const BoundPath &bound : project.spec().files)
        paths += bound.file;
    paths.removeAll(QString());
    return paths;
}

void requireUnread(const QString &path, const ProjectResult &result)
{
    for (const BoundPath &bound : result.boundOnTheWay) {
        if (!bound.file.isEmpty() && holdsInput(path, {bound.file})) {
            throw Error(Error::Kind::Storage,
                        Message("Project", "This is, or holds, a file that the program reads. Choose another name."),
                        {path});
        }
    }
}

} // namespace shufflescope
