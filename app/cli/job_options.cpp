#include "app/cli/job_options.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/project_folder.h"

namespace shufflescope::cli {
namespace {

bool isProjectSource(const QString &path)
{
    return QFileInfo(path).isDir() || path.endsWith(u".java", Qt::CaseInsensitive) ||
           path.endsWith(u".zip", Qt::CaseInsensitive);
}

QString absolutePath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// As its file or its sources give it.
Job namedJob(const Call &call)
{
    if (const QString jobFile = jobFileOf(call); !jobFile.isEmpty())
        return loadJob(jobFile);
    Job job;
    std::ranges::transform(call.jobPaths(), std::back_inserter(job.project.emplace().sources), absolutePath);
    return job;
}

void applyOptions(const Call &call, ProjectSpec &project)
{
    if (call.values(u"input"_s).size() > 1)
        throw UsageError{Message("CommandLine", "A project takes one --input. Put several files into one folder.")};
    if (call.isSet(u"input"_s)) {
        project.input = absolutePath(call.requiredValue(u"input"_s));
        if (!QFileInfo::exists(project.input))
            throw Error(Error::Kind::BadInput, Message("CommandLine", "There is no such file or folder."),
                        {project.input});
    }
    if (call.isSet(u"main"_s))
        project.main = call.requiredValue(u"main"_s);
    if (call.programArguments())
        project.args = call.programArguments();
}

void refuseProjectOptions(const Call &call)
{
    for (const QString &option : {u"main"_s, u"job"_s, u"files"_s}) {
        if (call.givenOptions().contains(option))
            throw UsageError{Message("CommandLine", "--%1 is for a project, and this job is none.").arg(option)};
    }
    if (!call.programArguments().value_or(QStringList()).isEmpty())
        throw UsageError{Message("CommandLine", "Arguments after -- are for a project, and this job is none.")};
}

/// The job file, and the input that --input has taken the place of.
QStringList namedSourcesOf(const Call &call)
{
    const QString jobFile = jobFileOf(call);
    if (jobFile.isEmpty())
        return {};
    QStringList paths = {jobFile};
    if (call.isSet(u"input"_s)) {
        const Job job = loadJob(jobFile);
        paths += job.project ? QStringList(job.project->input) : job.input.files;
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace

void addProgramOptions(Call &call)
{
    call.addOption({u"input"_s},
                   Message("CommandLine", "A file or folder to read in place of the job's own input. "
                                          "Except for a project, it may be given several times."),
                   u"FILE"_s);
    call.addOption({u"main"_s}, Message("CommandLine", "The driver to run, if a project has several."), u"CLASS"_s);
}

void addInputOptions(Call &call)
{
    addProgramOptions(call);
    call.addOption({u"job"_s}, Message("CommandLine", "Which of a project's jobs is meant, counted from 1."), u"N"_s);
}

void addJobOptions(Call &call, const Message &outputDescription)
{
    call.addOption({u"o"_s, u"output"_s}, outputDescription, u"PATH"_s);
    addInputOptions(call);
    call.addOption({u"overwrite"_s}, Message("CommandLine", "Replaces an earlier export of that name."));
}

QString jobFileOf(const Call &call)
{
    const QStringList paths = call.jobPaths();
    if (!std::ranges::all_of(paths, isProjectSource)) {
        if (paths.size() > 1)
            throw UsageError{
                Message("CommandLine", "A command takes one job file, so %1 is one too many.").arg(paths[1])};
        return paths.front();
    }
    const QStringList names = paths.size() == 1 ? jobFilesIn(absolutePath(paths.front())) : QStringList();
    if (names.size() > 1) {
        throw UsageError{
            Message("CommandLine", "%1 has several job files: %2. Name one of them in place of the folder.")
                .arg(paths.front())
                .arg(names.join(u", "))};
    }
    return names.isEmpty() ? QString() : QDir(paths.front()).filePath(names.front());
}

Job jobOf(const Call &call)
{
    Job job = namedJob(call);
    if (job.project) {
        applyOptions(call, *job.project);
        return job;
    }
    refuseProjectOptions(call);
    if (call.isSet(u"input"_s)) {
        job.input.text.reset();
        job.input.files.clear();
        for (const QString &file : call.values(u"input"_s))
            job.input.files.append(QFileInfo(file).absoluteFilePath());
    }
    return job;
}

JobChoice jobChoiceOf(const Call &call)
{
    if (!call.isSet(u"job"_s))
        return std::nullopt;
    const int number = call.value(u"job"_s).toInt();
    if (number < 1)
        throw UsageError{Message("CommandLine", "--job takes a number from 1 up.")};
    return number - 1;
}

QStringList sourcesOf(const Call &call, const Job &job)
{
    return job.input.files + namedSourcesOf(call);
}

QStringList sourcesOf(const Call &call, const Project &project)
{
    return filesReadBy(project) + namedSourcesOf(call);
}

Destination destinationOf(const Call &call, const Project &project)
{
    return {call.requiredValue(u"output"_s), call.isSet(u"overwrite"_s), sourcesOf(call, project)};
}

Destination destinationOf(const Call &call, const Job &job)
{
    return {call.requiredValue(u"output"_s), call.isSet(u"overwrite"_s), sourcesOf(call, job)};
}

} // namespace shufflescope::cli
