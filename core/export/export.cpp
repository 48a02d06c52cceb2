#include "core/export/export.h"

#include "core/export/counters_json.h"
#include "core/export/hadoop/project.h"
#include "core/export/part_sink.h"
#include "core/export/project/maven_project.h"
#include "core/export/project/output_table.h"
#include "core/export/project/program_files.h"
#include "core/export/project/stages.h"
#include "core/export/stages_writer.h"
#include "core/export/table/table_sink.h"
#include "core/job/validation.h"
#include "core/storage/output_file.h"
#include "core/storage/part_folder.h"

namespace shufflescope {
namespace {

using Notes = std::vector<Message>;

Notes exportParts(const Job &job, const Destination &destination, JobOptions options)
{
    const PartFolder folder(destination);
    const std::unique_ptr<ResultSink> parts = partSink(folder.place());
    options.result = parts.get();
    Notes notes = runJob(job, options).notes;
    options.cancellation.throwIfRequested();
    folder.commit();
    return notes;
}

Notes writeCounters(const Job &job, const OutputPath &file, const JobOptions &options)
{
    const RunSummary summary = runJob(job, options);
    writeOutputFile(file, countersToJson(summary.counters));
    return summary.notes;
}

Notes writeStages(const Job &job, const OutputPath &file, JobOptions options)
{
    OutputFile output(file);
    const std::unique_ptr<Observer> writer = newStagesWriter(job, output.device());
    options.observer = writer.get();
    Notes notes = runJob(job, options).notes;
    output.close();
    return notes;
}

std::unique_ptr<TableWriter> openTable(ExportFormat format, const OutputPath &file, const QStringList &headings)
{
    return format == ExportFormat::Csv    ? openCsv(file, headings)
           : format == ExportFormat::Xlsx ? openXlsx(file, headings)
                                          : openJson(file, headings);
}

Notes writeTable(const Job &job, ExportFormat format, const OutputPath &file, JobOptions options)
{
    const QStringList headings = headingsOf(job);
    const std::unique_ptr<TableWriter> table = openTable(format, file, headings);
    const std::unique_ptr<ResultSink> sink = tableSink(*table, headings.size());
    options.result = sink.get();
    RunSummary summary = runJob(job, options);
    for (Message &note : table->finish(summary.counters))
        summary.notes.push_back(std::move(note));
    return summary.notes;
}

QString folderNameOf(const OutputPath &folder)
{
    return QFileInfo(QDir::cleanPath(folder.name)).fileName();
}

Notes writeProject(const HadoopProject &project, const OutputPath &folder)
{
    for (const auto &[name, content] : project.files) {
        const QFileInfo file(QDir(folder.path), name);
        QDir().mkpath(file.path());
        writeOutputFile({file.filePath(), QDir(folder.name).filePath(name)}, content.toUtf8());
    }
    return project.notes;
}

/// Runs the program, and gives the job to `write`.
template <typename Write>
Notes withJobOf(const Project &project, JobChoice choice, const QString &path, const ProjectOptions &options,
                const Write &write)
{
    ProjectResult result = project.run(options);
    const JobResult &job = succeededJob(result, choice);
    requireUnread(path, result);
    write(job, result.notes);
    return result.notes;
}

Notes writeProjectTable(const Project &project, JobChoice choice, ExportFormat format, const OutputPath &file,
                        ProjectOptions options)
{
    std::map<int, OutputColumns> columnsByJob;
    options.sampleLine = [&](const SubmittedJob &job, const WrittenLine &line) {
        return job.number == choice.value_or(job.number) && columnsByJob[job.number].learnFrom(line);
    };
    return withJobOf(project, choice, file.name, options, [&](const JobResult &job, Notes &notes) {
        const OutputColumns &columns = columnsByJob[job.job.number];
        const std::unique_ptr<TableWriter> table = openTable(format, file, headingsOf(job, columns));
        addRowsOf(job, columns, *table, options.cancellation);
        std::ranges::move(table->finish(CounterList(job)), std::back_inserter(notes));
    });
}

} // namespace

bool makesFolder(ExportFormat format)
{
    return format == ExportFormat::Parts || format == ExportFormat::Hadoop;
}

std::vector<Message> exportJob(const Job &job, ExportFormat format, const Destination &destination, JobOptions options)
{
    validateJob(job);
    options.result = nullptr;
    options.observer = nullptr;
    if (format == ExportFormat::Parts)
        return exportParts(job, {destination.path, destination.overwrite, job.input.files}, options);

    const StagedOutput output(destination, makesFolder(format) ? isExportedProject : nullptr);
    const OutputPath file = output.place();
    Notes notes;
    if (format == ExportFormat::Hadoop)
        notes = writeProject(hadoopProjectOf(job, folderNameOf(file), options.cancellation), file);
    else if (format == ExportFormat::Counters)
        notes = writeCounters(job, file, options);
    else if (format == ExportFormat::Stages)
        notes = writeStages(job, file, options);
    else
        notes = writeTable(job, format, file, options);
    options.cancellation.throwIfRequested();
    output.commit();
    return notes;
}

std::vector<Message> exportProject(const Project &project, JobChoice choice, ExportFormat format,
                                   const Destination &destination, ProjectOptions options)
{
    if (format == ExportFormat::Parts) {
        const PartFolder folder(destination, {}, PartFolder::Content::ProgramFiles);
        return withJobOf(project, choice, destination.path, options, [&](const JobResult &job, Notes &) {
            copyFiles(job.output, folder, options.cancellation);
            folder.commit();
        });
    }

    const StagedOutput output(destination, makesFolder(format) ? isExportedMavenProject : nullptr);
    const OutputPath file = output.place();
    Notes notes;
    if (format == ExportFormat::Hadoop) {
        notes = writeProject(mavenProjectOf(project, folderNameOf(file), options.cancellation), file);
    } else if (format == ExportFormat::Counters) {
        notes = withJobOf(project, choice, file.name, options, [&](const JobResult &job, Notes &) {
            writeOutputFile(file, countersToJson(CounterList(job)));
        });
    } else if (format == ExportFormat::Stages) {
        writeStagesOfJob(options, choice, file);
        notes = withJobOf(project, choice, file.name, options, [](const JobResult &, Notes &) {});
    } else {
        notes = writeProjectTable(project, choice, format, file, options);
    }
    options.cancellation.throwIfRequested();
    output.commit();
    return notes;
}

} // namespace shufflescope
