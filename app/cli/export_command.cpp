#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/export/export.h"

namespace shufflescope::cli {

void exportCommand(Call &call)
{
    const Choices<ExportFormat> formats = {
        {u"csv"_s, ExportFormat::Csv},
        {u"xlsx"_s, ExportFormat::Xlsx},
        {u"json"_s, ExportFormat::Json},
        {u"hadoop"_s, ExportFormat::Hadoop},
    };
    addJobOptions(call, Message("CommandLine", "The file to write or, for a Hadoop project, the folder."));
    call.addOption({u"as"_s}, Message("CommandLine", "What to write: csv, xlsx, json or hadoop."), u"FORMAT"_s);
    call.parse();
    const ExportFormat format = chosen(call, u"as"_s, formats);
    const Job job = jobOf(call);

    ProgressBar progress;
    std::vector<Message> notes;
    if (job.project) {
        const Project project(*job.project, call.cancellation());
        notes =
            exportProject(project, jobChoiceOf(call), format, destinationOf(call, project),
                          progress.projectOptions(call.cancellation(), ProgressBar::ProgramOutput::ToStandardError));
    } else {
        notes = exportJob(job, format, destinationOf(call, job), progress.runOptions(call.cancellation()));
    }
    progress.wipe();
    for (const Message &note : notes)
        printMessage(note.text());
}

} // namespace shufflescope::cli
