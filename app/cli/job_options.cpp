#include "app/cli/job_options.h"

#include "core/base/literals.h"
#include "core/job/job_file.h"

namespace shufflescope::cli {

void addInputOption(Call &call)
{
    call.addOption({u"input"_s},
                   Message("CommandLine", "A file or folder to read in place of the job's own input. "
                                          "It may be given several times."),
                   u"FILE"_s);
}

void addJobOptions(Call &call, const Message &outputDescription)
{
    call.addOption({u"o"_s, u"output"_s}, outputDescription, u"PATH"_s);
    addInputOption(call);
    call.addOption({u"overwrite"_s}, Message("CommandLine", "Replaces an earlier export of that name."));
}

Job jobOf(const Call &call)
{
    Job job = loadJob(call.jobPath());
    if (call.isSet(u"input"_s)) {
        job.input.text.reset();
        job.input.files.clear();
        for (const QString &file : call.values(u"input"_s))
            job.input.files.append(QFileInfo(file).absoluteFilePath());
    }
    return job;
}

QStringList sourcesOf(const Call &call, const Job &job)
{
    const QStringList setAside = call.isSet(u"input"_s) ? loadJob(call.jobPath()).input.files : QStringList();
    return job.input.files + setAside + QStringList{call.jobPath()};
}

Destination destinationOf(const Call &call, const Job &job)
{
    return {call.requiredValue(u"output"_s), call.isSet(u"overwrite"_s), sourcesOf(call, job)};
}

} // namespace shufflescope::cli
