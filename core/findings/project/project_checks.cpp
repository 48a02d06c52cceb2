#include "core/findings/project/project_checks.h"

#include "core/base/text.h"
#include "core/project/own_classes.h"

namespace shufflescope::checks {

ConfiguredClass EndedJob::classOf(Role role) const
{
    const auto found = std::ranges::find(result.job.classes, role, &ConfiguredClass::role);
    return found == result.job.classes.end() ? ConfiguredClass{role, {}} : *found;
}

Location EndedJob::placeOf(Role role, const QString &method) const
{
    const QString name = classOf(role).name;
    const CodePart part = name.isEmpty() ? CodePart() : partOf(program, name, method);
    return part.file.isEmpty() ? choiceOf(role) : Location{part.file, part.line};
}

Location EndedJob::choiceOf(Role role) const
{
    if (Location chosen = classOf(role).setAt; !chosen.file.isEmpty())
        return chosen;
    // The classes of the job's output also serve for the map's.
    if (role == Role::MapOutputKey || role == Role::MapOutputValue)
        return choiceOf(role == Role::MapOutputKey ? Role::OutputKey : Role::OutputValue);
    return result.job.submittedAt;
}

java::Class *ownClassNamed(java::Program &program, const QString &name)
{
    return !name.isEmpty() && isOwnClass(program, name) ? program.findClass(name) : nullptr;
}

CitedRecord citeRow(const QString &text, const Location &row)
{
    constexpr qsizetype longestRow = 200;
    CitedRecord cited = {.record = {}, .origin = row};
    cited.record.keyFields = {cutShort(text, longestRow)};
    return cited;
}

Finding explaining(const Error &failure, Finding finding)
{
    finding.hadoopMessage = failure.javaException;
    if (finding.source.file.isEmpty())
        finding.source = failure.location;
    if (finding.records.empty()) {
        for (const QString &record : failure.records)
            finding.records.push_back(citeRow(record, failure.records.size() == 1 ? failure.input : Location()));
    }
    return finding;
}

} // namespace shufflescope::checks
