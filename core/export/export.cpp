#include "core/export/export.h"

#include "core/export/counters_json.h"
#include "core/export/hadoop/project.h"
#include "core/export/part_sink.h"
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

Notes writeTable(const Job &job, ExportFormat format, const OutputPath &file, JobOptions options)
{
    const QStringList headings = headingsOf(job);
    const std::unique_ptr<TableWriter> table = format == ExportFormat::Csv    ? openCsv(file, headings)
                                               : format == ExportFormat::Xlsx ? openXlsx(file, headings)
                                                                              : openJson(file, headings);
    const std::unique_ptr<ResultSink> sink = tableSink(*table, headings.size());
    options.result = sink.get();
    RunSummary summary = runJob(job, options);
    for (Message &note : table->finish(summary.counters))
        summary.notes.push_back(std::move(note));
    return summary.notes;
}

Notes writeProject(const Job &job, const OutputPath &folder, const Cancellation &cancellation)
{
    const HadoopProject project =
        hadoopProjectOf(job, QFileInfo(QDir::cleanPath(folder.name)).fileName(), cancellation);
    for (const auto &[name, content] : project.files) {
        const QFileInfo file(QDir(folder.path), name);
        QDir().mkpath(file.path());
        writeOutputFile({file.filePath(), QDir(folder.name).filePath(name)}, content.toUtf8());
    }
    return project.notes;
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
        notes = writeProject(job, file, options.cancellation);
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

} // namespace shufflescope
