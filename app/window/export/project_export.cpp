#include "app/window/export/project_export.h"

#include "app/window/session/large_run.h"
#include "core/base/literals.h"
#include "core/export/counters_json.h"
#include "core/export/table/table_sink.h"
#include "core/project/project_run.h"
#include "core/storage/part_folder.h"

namespace shufflescope {
namespace {

void forEachBlock(const java::File &file, const Cancellation &cancellation,
                  const std::function<void(std::string_view)> &take)
{
    std::string block(1 << 20, '\0');
    for (qint64 offset = 0, size = 0; (size = file.read(offset, block)) > 0; offset += size) {
        cancellation.throwIfRequested();
        take(std::string_view(block).substr(0, size));
    }
}

void writeParts(const JobResult &result, const Destination &destination, const Cancellation &cancellation)
{
    const PartFolder folder(destination);
    for (const auto &[name, file] : result.output) {
        if (name == u"_SUCCESS")
            continue;
        const OutputPath place{folder.place().path + u'/' + name, folder.place().name + u'/' + name};
        QDir().mkpath(QFileInfo(place.path).path());
        OutputFile copy(place);
        forEachBlock(*file, cancellation, [&](std::string_view bytes) { copy.write(bytes); });
        copy.close();
    }
    folder.commit();
}

std::vector<Message> writeTable(const JobResult &result, TableWriter &table, const Cancellation &cancellation)
{
    const std::unique_ptr<ResultSink> sink = tableSink(table, 0);
    for (const auto &[name, file] : result.output) {
        if (name == u"_SUCCESS")
            continue;
        if (!startsAsText(*file)) {
            throw Error(Error::Kind::BadJob,
                        Message("ExportDialog", "%1 is not a text file, so it makes no table. Export the part files.")
                            .arg(name));
        }
        const std::unique_ptr<PartWriter> rows = sink->openPart(0);
        std::string line;
        const auto endLine = [&] {
            // The sink cuts this one cell at its tabs.
            const OutputCell whole{static_cast<std::uint32_t>(line.size())};
            rows->writeLine({line, {&whole, 1}});
            line.clear();
        };
        forEachBlock(*file, cancellation, [&](std::string_view bytes) {
            for (size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
                line += bytes.substr(0, end);
                endLine();
            }
            line += bytes;
        });
        if (!line.empty())
            endLine();
        rows->finish();
    }
    return table.finish(result.summary.counters);
}

} // namespace

Message whyNotOfProject(ExportFormat format)
{
    if (format == ExportFormat::Hadoop)
        return Message("ExportDialog", "This job is a Hadoop program already. Hand in its own files.");
    return format == ExportFormat::Stages ? Message("ExportDialog", "The stages of a project cannot be exported yet.")
                                          : Message();
}

std::vector<Message> exportProjectJob(const ProjectSpec &spec, int number, ExportFormat format,
                                      const Destination &destination, const Cancellation &cancellation)
{
    if (const Message refusal = whyNotOfProject(format); !refusal.isEmpty())
        throw Error(Error::Kind::BadJob, refusal);
    const ProjectResult run = Project(spec, cancellation).run({.cancellation = cancellation});
    if (number >= std::ssize(run.jobs))
        throw Error(Error::Kind::JobFailed, Message("ExportDialog", "The program no longer runs this job."));
    const JobResult &result = run.jobs[number];
    if (result.failure)
        throw *result.failure;
    if (format == ExportFormat::Parts) {
        writeParts(result, destination, cancellation);
        return {};
    }

    const StagedOutput output(destination);
    const OutputPath file = output.place();
    std::vector<Message> notes;
    if (format == ExportFormat::Counters) {
        writeOutputFile(file, countersToJson(result.summary.counters));
    } else {
        const std::unique_ptr<TableWriter> table = format == ExportFormat::Csv    ? openCsv(file, {})
                                                   : format == ExportFormat::Xlsx ? openXlsx(file, {})
                                                                                  : openJson(file, {});
        notes = writeTable(result, *table, cancellation);
    }
    cancellation.throwIfRequested();
    output.commit();
    return notes;
}

} // namespace shufflescope
