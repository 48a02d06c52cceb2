#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/marking/marks_file.h"

namespace shufflescope::cli {

void markCommand(Call &call)
{
    call.takeFolderAfterJob(Message("Marking", "The submissions: a folder, a .zip or a job file for each student."));
    call.addOption({u"o"_s, u"output"_s}, Message("Marking", "The file of marks to write: .xlsx or .csv."), u"FILE"_s);
    call.addOption({u"overwrite"_s}, Message("Marking", "Replaces an earlier file of that name."));
    addProgramOptions(call);
    call.parse();
    const QString path = call.requiredValue(u"output"_s);
    const std::optional<marking::MarksFormat> format = marking::marksFormatOf(path);
    if (!format)
        throw UsageError{Message("Marking", "The name of the file of marks must end in .xlsx or .csv.")};

    const Job assignment = jobOf(call);
    const QStringList data = dataPathsOf(assignment);
    const std::vector<marking::Submission> submissions =
        marking::listSubmissions(call.folder(), data + QStringList(path));
    const StagedOutput output({path, call.isSet(u"overwrite"_s), sourcesOf(call, assignment) + data});
    const marking::AnswerKey key = marking::answerKeyOf(assignment, call.cancellation());
    printMessage(describe(key.rules.back()).text());

    ProgressBar progress;
    double done = 0;
    const std::vector<marking::Mark> marks =
        markClass(submissions, key, call.cancellation(), [&](size_t, const marking::Mark &) {
            progress.show(++done / static_cast<double>(submissions.size()));
        });
    progress.wipe();
    const std::vector<Message> notes = saveMarks(marks, *format, output, call.cancellation());
    for (const Message &note : notes)
        printMessage(note.text());
    printMessage(Message("Marking", "Passed: %1 of %2.")
                     .arg(std::ranges::count(marks, true, &marking::Mark::passed))
                     .arg(marks.size())
                     .text());
    if (const auto toCheck = std::ranges::count_if(marks, &marking::Mark::needsCheck); toCheck > 0)
        printMessage(Message("Marking", "For you to check: %1. Their rows say why.").arg(toCheck).text());
}

} // namespace shufflescope::cli
