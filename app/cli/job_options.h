#pragma once

// What several commands read from their calls.

#include "app/cli/call.h"
#include "core/job/job.h"
#include "core/storage/destination.h"

namespace shufflescope::cli {

void addInputOption(Call &call);
/// --output, --input and --overwrite.
void addJobOptions(Call &call, const Message &outputDescription);
/// Loads the job and gives it the call's input. Throws BadJob.
Job jobOf(const Call &call);
/// What nothing may be written over or into: the job file and its input, also where --input takes that input's place.
QStringList sourcesOf(const Call &call, const Job &job);
/// Throws UsageError.
Destination destinationOf(const Call &call, const Job &job);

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
