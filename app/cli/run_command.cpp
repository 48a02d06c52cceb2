#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/export/counters_json.h"
#include "core/export/part_sink.h"
#include "core/export/stages_writer.h"
#include "core/rules/task_rules.h"
#include "core/storage/part_folder.h"
#include "core/storage/paths.h"

#include <QRegularExpression>

namespace shufflescope::cli {
namespace {

/// The file of --counters or --stages. It is opened before the run, so that a wrong path costs no time.
class Report {
public:
    /// An earlier report is replaced; another file only with `overwrite`, and one of `sources` never.
    Report(const QString &path, const PartFolder &folder, const QStringList &sources, bool overwrite)
    {
        const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
        if (const QString inFolder = folder.stagedPath(path); !inFolder.isEmpty()) {
            m_file.emplace(OutputPath{inFolder, path});
            return;
        }
        if (holdsInput(path, sources))
            throw refusal(Message("CommandLine", "This is the job or its input, so it is not replaced."));
        if (wouldBecomeInput(path, sources))
            throw refusal(Message("CommandLine", "The job reads every file in this folder. Choose another folder."));
        requireWritableFile(path);
        if (QFileInfo(path).size() > 0 && !overwrite && !isEarlierReport(path)) {
            throw refusal(
                Message("CommandLine", "The file already exists. Choose another, or replace it with --overwrite."));
        }
        m_replacement.emplace(path);
        m_file.emplace(m_replacement->place());
    }

    OutputFile &file() { return *m_file; }

    /// Requires that the file is closed.
    void commit() const
    {
        if (m_replacement)
            m_replacement->commit();
    }

private:
    static bool isEarlierReport(const QString &path)
    {
        static const QRegularExpression opening(uR"(^\{\s*"(MAP_INPUT_RECORDS|maps)\b)"_s);
        QFile file(path);
        return file.open(QIODevice::ReadOnly) && opening.match(QString::fromUtf8(file.read(64))).hasMatch();
    }

    /// None for a file in the output folder, which appears with that folder.
    std::optional<Replacement> m_replacement;
    std::optional<OutputFile> m_file;
};

void addOptions(Call &call)
{
    call.addOption({u"o"_s, u"output"_s}, Message("CommandLine", "The folder to make for the part files."), u"DIR"_s);
    addInputOption(call);
    call.addOption({u"overwrite"_s}, Message("CommandLine", "Replaces a folder that holds an earlier job's output."));
    call.addOption({u"counters"_s}, Message("CommandLine", "Writes the counters as JSON."), u"FILE"_s);
    call.addOption({u"stages"_s}, Message("CommandLine", "Writes every spill, map output and group as JSON."),
                   u"FILE"_s);
}

void printRemarks(const Job &job)
{
    if (const auto program = CompiledJob(job).program) {
        for (const Error &remark : program->remarks())
            printMessage(remark.text());
    }
}

void printSummary(const RunSummary &summary)
{
    for (const Message &note : summary.notes)
        printMessage(note.text());
    // Hadoop prints these in English everywhere.
    QString text = u"Counters: %1\n\tMap-Reduce Framework"_s.arg(counterCount);
    for (const Counter counter : allCounters())
        text += u"\n\t\t%1=%2"_s.arg(nameOf(counter)).arg(summary.counters[counter]);
    printMessage(text);
}

} // namespace

void runCommand(Call &call)
{
    addOptions(call);
    call.parse();
    const QString output = call.requiredValue(u"output"_s);
    const bool overwrite = call.isSet(u"overwrite"_s);
    const Job job = jobOf(call);

    QStringList reportPaths;
    for (const QString &option : {u"counters"_s, u"stages"_s}) {
        if (call.isSet(option))
            reportPaths += resolvedPath(call.requiredValue(option));
    }
    if (reportPaths.removeDuplicates() > 0)
        throw UsageError{Message("CommandLine", "The counters and the stages need a file each.")};

    const PartFolder folder({output, overwrite, job.input.files}, reportPaths);
    const auto reportOf = [&](const QString &option) -> std::unique_ptr<Report> {
        if (!call.isSet(option))
            return nullptr;
        return std::make_unique<Report>(call.value(option), folder, sourcesOf(call, job), overwrite);
    };
    const auto counters = reportOf(u"counters"_s);
    const auto stages = reportOf(u"stages"_s);
    const auto parts = partSink(folder.place());
    const auto stagesWriter = stages ? newStagesWriter(job, stages->file().device()) : nullptr;

    printRemarks(job);
    ProgressBar bar;
    JobOptions options = bar.runOptions(call.cancellation());
    options.result = parts.get();
    options.observer = stagesWriter.get();
    const RunSummary summary = runJob(job, options);
    bar.wipe();

    // All is written before anything is replaced. The folder comes last, since its _SUCCESS says that all went well.
    if (stages)
        stages->file().close();
    if (counters) {
        counters->file().write(countersToJson(summary.counters));
        counters->file().close();
    }
    call.cancellation().throwIfRequested();
    for (const Report *report : {stages.get(), counters.get()}) {
        if (report)
            report->commit();
    }
    folder.commit();
    printSummary(summary);
}

} // namespace shufflescope::cli
