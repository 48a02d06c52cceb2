#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "app/render/job_summary.h"
#include "app/render/worksheet/worksheet_pdf.h"
#include "core/base/literals.h"
#include "core/worksheet/class_list.h"

namespace shufflescope::cli {
namespace {

void addWorksheetOptions(Call &call)
{
    addJobOptions(call, Message("CommandLine", "The PDF file for the sheets."));
    call.addOption({u"key"_s},
                   Message("CommandLine", "The PDF file for the answer key. By default, the sheets’ name with -key."),
                   u"FILE"_s);
    call.addOption({u"class"_s}, Message("CommandLine", "A class list, as text or CSV. Each student gets a sheet."),
                   u"FILE"_s);
    call.addOption({u"encoding"_s}, Message("CommandLine", "The encoding of the class list, such as Big5."), u"NAME"_s);
    call.addOption({u"sheets"_s}, Message("CommandLine", "The number of sheets without names. The default is 1."),
                   u"N"_s);
    call.addOption({u"seed"_s}, Message("CommandLine", "Another number gives other data. The default is 1."), u"N"_s);
    call.addOption({u"records"_s}, Message("CommandLine", "About how many records a sheet has. The default is 12."),
                   u"N"_s);
}

/// Throws UsageError.
int wholeNumberOf(const Call &call, const QString &option, int least, int most, int otherwise)
{
    if (!call.isSet(option))
        return otherwise;
    bool isNumber = false;
    const int number = call.value(option).toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        throw UsageError{Message("CommandLine", "--%1 takes a number from %2 to %3.").arg(option).arg(least).arg(most)};
    return number;
}

/// Throws UsageError.
QString pdfPathOf(const Call &call, const QString &option)
{
    QString path = call.requiredValue(option);
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive))
        throw UsageError{Message("CommandLine", "The name after --%1 must end in .pdf.").arg(option)};
    return path;
}

QStringList studentsOf(const Call &call)
{
    if (call.isSet(u"class"_s) && call.isSet(u"sheets"_s))
        throw UsageError{Message("CommandLine", "Give --class or --sheets, not both.")};
    if (call.values(u"class"_s).size() > 1)
        throw UsageError{Message("CommandLine", "Give one class list at a time.")};
    if (!call.isSet(u"class"_s))
        return QStringList(wholeNumberOf(call, u"sheets"_s, 1, WorksheetOptions::mostSheets, 1), QString());
    const ClassList list = readClassList(call.requiredValue(u"class"_s), call.value(u"encoding"_s));
    for (const Message &note : list.notes)
        printMessage(note.text());
    return list.students;
}

} // namespace

void worksheetCommand(Call &call)
{
    addWorksheetOptions(call);
    call.parse();
    const QString sheets = pdfPathOf(call, u"output"_s);
    const QString key = call.isSet(u"key"_s) ? pdfPathOf(call, u"key"_s) : keyPathFor(sheets);
    WorksheetOptions options;
    options.seed = wholeNumberOf(call, u"seed"_s, 0, INT_MAX, options.seed);
    options.records = wholeNumberOf(call, u"records"_s, WorksheetOptions::leastRecords, WorksheetOptions::mostRecords,
                                    options.records);
    options.students = studentsOf(call);
    const Job job = jobOf(call);
    options.job = jobChoiceOf(call);
    options.cancellation = call.cancellation();
    ProgressBar progress;
    options.progress = [&](double done) { progress.show(done); };

    const QStringList sources = sourcesOf(call, job) + call.values(u"class"_s);
    const bool overwrite = call.isSet(u"overwrite"_s);
    const std::vector<Message> notes = exportWorksheets(job, titleOfJobAt(call.jobPath()), options,
                                                        {{sheets, overwrite, sources}, {key, overwrite, sources}});
    progress.wipe();
    for (const Message &note : notes)
        printMessage(note.text());
    printMessage(Message("Worksheet", "Sheets: %1, in %2. The answer key is in %3.")
                     .arg(options.students.size())
                     .arg(sheets)
                     .arg(key)
                     .text());
}

} // namespace shufflescope::cli
