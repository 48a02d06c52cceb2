#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/report_file.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/export/counters_json.h"
#include "core/export/part_sink.h"
#include "core/export/project/program_files.h"
#include "core/export/project/stages.h"
#include "core/export/stages_writer.h"
#include "core/project/project_job.h"
#include "core/storage/part_folder.h"
#include "core/storage/paths.h"

#include <csignal>

namespace shufflescope::cli {
namespace {

void addRunOptions(Call &call)
{
    call.addOption({u"o"_s, u"output"_s}, Message("CommandLine", "The folder to make for the part files."), u"DIR"_s);
    addInputOptions(call);
    call.addOption({u"overwrite"_s}, Message("CommandLine", "Replaces a folder that holds an earlier job's output."));
    call.addOption({u"counters"_s}, Message("CommandLine", "Writes the counters as JSON."), u"FILE"_s);
    call.addOption({u"stages"_s}, Message("CommandLine", "Writes every spill, map output and group as JSON."),
                   u"FILE"_s);
    call.addOption({u"files"_s},
                   Message("CommandLine", "The folder to make for every file that a project's program leaves."),
                   u"DIR"_s);
}

/// Hadoop prints these in English everywhere.
void printCounters(const Counters &counters, int reducers, const std::vector<OwnCounter> &own = {})
{
    QStringList lines = {u"\tMap-Reduce Framework"_s};
    for (const Counter counter : allCounters()) {
        if (hasCounter(reducers, counter))
            lines += u"\t\t%1=%2"_s.arg(nameOf(counter)).arg(counters[counter]);
    }
    const qsizetype count = lines.size() - 1 + std::ssize(own);
    for (size_t i = 0; i < own.size(); ++i) {
        if (i == 0 || own[i].group != own[i - 1].group)
            lines += u'\t' + own[i].group;
        lines += u"\t\t"_s + own[i].name + u'=' + QString::number(own[i].value);
    }
    printMessage(u"Counters: %1\n"_s.arg(count) + lines.join(u'\n'));
}

QStringList reportPathsOf(const Call &call)
{
    QStringList paths;
    for (const QString &option : {u"counters"_s, u"stages"_s}) {
        if (call.isSet(option))
            paths += resolvedPath(call.requiredValue(option));
    }
    if (paths.size() == 2 && isSamePath(paths[0], paths[1]))
        throw UsageError{Message("CommandLine", "The counters and the stages need a file each.")};
    return paths;
}

/// The output folder and the reports of one run. All is written before anything is replaced.
struct Outputs {
    Outputs(const Call &call, const Destination &destination, const QStringList &sources, PartFolder::Content content)
        : folder(destination, reportPathsOf(call), content)
    {
        if (call.isSet(u"counters"_s))
            counters.emplace(call.value(u"counters"_s), folder, sources, destination.overwrite);
        if (call.isSet(u"stages"_s))
            stages.emplace(call.value(u"stages"_s), folder, sources, destination.overwrite);
    }

    /// The folder comes last, since its _SUCCESS says that all went well.
    void commit() const
    {
        folder.requireCommittable();
        if (stages)
            stages->commit();
        if (counters)
            counters->commit();
        folder.commit();
    }

    PartFolder folder;
    std::optional<ReportFile> counters;
    std::optional<ReportFile> stages;
};

void runRules(const Call &call, const Job &job)
{
    const Outputs outputs(call, {call.value(u"output"_s), call.isSet(u"overwrite"_s), job.input.files},
                          sourcesOf(call, job), PartFolder::Content::Parts);
    const auto parts = partSink(outputs.folder.place());
    std::optional<OutputFile> stages;
    const auto stagesWriter =
        outputs.stages ? newStagesWriter(job, stages.emplace(outputs.stages->place()).device()) : nullptr;

    ProgressBar bar;
    JobOptions options = bar.runOptions(call.cancellation());
    options.result = parts.get();
    options.observer = stagesWriter.get();
    const RunSummary summary = runJob(job, options);
    bar.wipe();

    if (stages)
        stages->close();
    if (outputs.counters)
        writeOutputFile(outputs.counters->place(), countersToJson(summary.counters));
    call.cancellation().throwIfRequested();
    outputs.commit();
    for (const Message &note : summary.notes)
        printMessage(note.text());
    printCounters(summary.counters, job.partition.reducers);
}

Destination destinationOfFiles(const Call &call, const Project &project)
{
    const QString path = call.requiredValue(u"files"_s);
    const QString folder = resolvedPath(path);
    for (const QString &other : reportPathsOf(call) + QStringList{resolvedPath(call.value(u"output"_s))}) {
        if (isWithinFolder(other, folder) || isWithinFolder(folder, other))
            throw UsageError{
                Message("CommandLine", "--files needs a folder of its own, apart from the other outputs.")};
    }
    const bool isEmpty = QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    return {path, call.isSet(u"overwrite"_s) || isEmpty, sourcesOf(call, project)};
}

void runProject(const Call &call, const Project &project)
{
#ifdef SIGPIPE
    // If nobody reads what the program prints any more, the run then fails as on a full disk, and is cleaned up.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    constexpr auto programFiles = PartFolder::Content::ProgramFiles;
    const JobChoice choice = jobChoiceOf(call);
    std::optional<PartFolder> files;
    if (call.isSet(u"files"_s))
        files.emplace(destinationOfFiles(call, project), QStringList(), programFiles);
    const Outputs outputs(call, destinationOf(call, project), sourcesOf(call, project), programFiles);

    ProgressBar bar;
    ProjectOptions options = bar.projectOptions(call.cancellation(), ProgressBar::ProgramOutput::ToStandardOutput);
    if (outputs.stages)
        writeStagesOfJob(options, choice, outputs.stages->place());
    const ProjectResult result = project.run(options);
    bar.wipe();
    printNotesOn(result);
    for (const QString &option : {u"output"_s, u"files"_s, u"counters"_s, u"stages"_s}) {
        if (call.isSet(option))
            requireUnread(call.value(option), result);
    }

    // What a program left is wanted most when it has failed.
    if (files) {
        copyFiles(result.files, *files, call.cancellation());
        files->commit();
    }
    const JobResult &job = succeededJob(result, choice);
    if (outputs.counters)
        writeOutputFile(outputs.counters->place(), countersToJson(CounterList(job)));
    copyFiles(job.output, outputs.folder, call.cancellation());
    call.cancellation().throwIfRequested();
    outputs.commit();
    printCounters(job.summary.counters, job.job.reducers, job.ownCounters);
    if (const std::optional<Error> failure = result.firstFailure())
        throw Error(*failure);
    if (result.exitStatus != 0) {
        throw Error(Error::Kind::JobFailed,
                    Message("CommandLine", "Every job succeeded, but the program ended with status %1.")
                        .arg(result.exitStatus));
    }
}

} // namespace

void runCommand(Call &call)
{
    addRunOptions(call);
    call.parse();
    std::ignore = call.requiredValue(u"output"_s);
    const Job job = jobOf(call);
    if (job.project)
        runProject(call, Project(*job.project, call.cancellation()));
    else
        runRules(call, job);
}

} // namespace shufflescope::cli
