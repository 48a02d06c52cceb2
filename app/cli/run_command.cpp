#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/engine/part_folder.h"
#include "core/engine/stages_writer.h"
#include "core/engine/task_code.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace shufflescope::cli {
namespace {

/// The file of --counters or --stages. It is opened before the run, so that a wrong path costs no time.
class Report {
public:
    /// An earlier report is replaced; another file only with `overwrite`, and one of `sources` never.
    Report(const QString &path, const PartFolder &folder, const QStringList &sources, bool overwrite)
        : m_path(path), m_file(folder.stagedPath(path))
    {
        const auto refusal = [&](const Message &why) { return Error(Error::Kind::Storage, why, {path}); };
        const QFileInfo info(m_file.fileName());
        if (info.exists() && !info.isFile())
            throw refusal(Message("CommandLine", "This is not a plain file. Choose another name."));
        if (holdsInput(path, sources))
            throw refusal(Message("CommandLine", "This is the job or its input, so it is not replaced."));
        if (wouldBecomeInput(path, sources))
            throw refusal(Message("CommandLine", "The job reads every file in this folder. Choose another folder."));
        if (info.size() > 0 && !overwrite && !isEarlierReport(path)) {
            throw refusal(
                Message("CommandLine", "The file already exists. Choose another, or replace it with --overwrite."));
        }
        if (!m_file.open(QIODevice::WriteOnly))
            throw cannotWrite(path, m_file.errorString());
    }

    QIODevice &device() { return m_file; }

    void commit()
    {
        if (!m_file.commit())
            throw cannotWrite(m_path, m_file.errorString());
    }

private:
    static bool isEarlierReport(const QString &path)
    {
        static const QRegularExpression opening(uR"(^\{\s*"(MAP_INPUT_RECORDS|maps)\b)"_s);
        QFile file(path);
        return file.open(QIODevice::ReadOnly) && opening.match(QString::fromUtf8(file.read(64))).hasMatch();
    }

    QString m_path;
    QSaveFile m_file;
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

    PartFolder folder(output, overwrite ? IfExists::ReplaceEarlierOutput : IfExists::Refuse, job.input);
    const auto reportOf = [&](const QString &option) -> std::unique_ptr<Report> {
        if (!call.isSet(option))
            return nullptr;
        const QStringList sources = job.input.files + QStringList{call.jobPath()};
        return std::make_unique<Report>(call.requiredValue(option), folder, sources, overwrite);
    };
    const auto counters = reportOf(u"counters"_s);
    const auto stages = reportOf(u"stages"_s);
    if (counters && stages &&
        QFileInfo(call.value(u"counters"_s)).absoluteFilePath() ==
            QFileInfo(call.value(u"stages"_s)).absoluteFilePath())
        throw UsageError{Message("CommandLine", "The counters and the stages need a file each.")};
    const auto stagesWriter = stages ? newStagesWriter(job, stages->device()) : nullptr;

    printRemarks(job);
    ProgressBar bar;
    RunOptions options = bar.runOptions(call.cancellation());
    options.result = &folder;
    options.observer = stagesWriter.get();
    const RunSummary summary = runJob(job, options);
    bar.wipe();

    // The folder comes last, since its _SUCCESS says that all went well.
    call.cancellation().throwIfRequested();
    if (stages)
        stages->commit();
    if (counters) {
        counters->device().write(countersToJson(summary.counters));
        counters->commit();
    }
    folder.commit();
    printSummary(summary);
}

} // namespace shufflescope::cli
