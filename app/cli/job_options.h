#pragma once

// What several commands read from their calls.

#include "app/cli/call.h"
#include "core/job/job.h"
#include "core/project/chosen_job.h"
#include "core/storage/destination.h"

namespace shufflescope::cli {

/// --input and --main.
void addProgramOptions(Call &call);
/// Those, and --job.
void addInputOptions(Call &call);
/// Those, --output and --overwrite.
void addJobOptions(Call &call, const Message &outputDescription);
/// The one that is named or, as in the window, the one in a project's folder. Empty if there are only sources.
QString jobFileOf(const Call &call);
/// Loads the job, or makes one of a project's sources, and gives it the call's input. Throws BadJob and UsageError.
Job jobOf(const Call &call);
/// Throws UsageError.
JobChoice jobChoiceOf(const Call &call);
/// What nothing may be written over or into: the job file and its input, also where --input takes that input's place.
QStringList sourcesOf(const Call &call, const Job &job);
/// Throws UsageError.
Destination destinationOf(const Call &call, const Job &job);
/// The same two for a project.
QStringList sourcesOf(const Call &call, const Project &project);
Destination destinationOf(const Call &call, const Project &project);

template <typename T> using Choices = std::vector<std::pair<QString, T>>;

/// The choice that an option names. Throws UsageError.
template <typename T> T chosen(const Call &call, const QString &option, const Choices<T> &choices)
{
    const QString given = call.requiredValue(option);
    QStringList names;
    for (const auto &[name, choice] : choices) {
        if (name.compare(given, Qt::CaseInsensitive) == 0)
            return choice;
        names.append(name);
    }
    throw UsageError{
        Message("CommandLine", "--%1 cannot be %2. Choose one of: %3").arg(option).arg(given).arg(names.join(u", "))};
}

} // namespace shufflescope::cli
