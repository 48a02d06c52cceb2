#include "core/marking/allowed_changes.h"

#include "core/base/literals.h"
#include "core/lesson/job_parts.h"
#include "core/marking/submitted_jobs.h"

#include <QRegularExpression>

namespace shufflescope::marking {
namespace {

bool allows(const AssignmentSpec &assignment, JobPart part)
{
    return std::ranges::count(assignment.mayChange, part) > 0 ||
           (part == JobPart::Reducers && assignment.freeReducers.value_or(false));
}

bool isNamedBy(const QString &path, const QString &name)
{
    return path == name || path.endsWith(u'/' + name);
}

/// Without comments, and without the spaces outside its literals. An editor may have laid a file out anew.
QString bareCodeOf(QString source)
{
    static const QRegularExpression piece(
        uR"(("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')|//[^\n]*|/\*[\s\S]*?(?:\*/|\z)|\s+)"_s);
    return source.replace(piece, u"\\1"_s);
}

Message forbiddenChangeOf(const Message &what)
{
    return Message("Marking", "The submission changes %1, which the assignment does not allow.").arg(what);
}

std::optional<Message> holdRules(Job submitted, Job solution, const AssignmentSpec &assignment)
{
    for (int index = 0; index <= static_cast<int>(CodePlace::Reduce); ++index) {
        const auto place = static_cast<CodePlace>(index);
        if (const QString &given = solution.java(place);
            !given.isEmpty() && bareCodeOf(given) == bareCodeOf(submitted.java(place)))
            submitted.setJava(place, given);
    }
    // More reducers need a partitioner.
    if (allows(assignment, JobPart::Reducers) && solution.partition.reducers == 1)
        solution.partition = submitted.partition;
    for (const JobPart part : changedParts(solution, submitted)) {
        if (!allows(assignment, part))
            return forbiddenChangeOf(nameOf(part));
    }
    return {};
}

std::optional<Message> holdProject(ProjectSpec &submitted, const ProjectSpec &solution,
                                   const AssignmentSpec &assignment)
{
    for (const auto &source : solution.sourceTexts) {
        const auto &[path, text] = source;
        if (std::ranges::any_of(assignment.mayChangeFiles,
                                [&](const QString &name) { return isNamedBy(source.first, name); }))
            continue;
        const QString name = classPathOf(path, text);
        const auto own = std::ranges::find_if(
            submitted.sourceTexts, [&](const auto &file) { return classPathOf(file.first, file.second) == name; });
        if (own == submitted.sourceTexts.end() && assignment.mayChangeFiles.isEmpty())
            return forbiddenChangeOf(Message::verbatim(name));
        if (own == submitted.sourceTexts.end())
            submitted.sourceTexts[u"assignment/"_s + name] = text;
        else if (bareCodeOf(own->second) != bareCodeOf(text))
            return forbiddenChangeOf(Message::verbatim(own->first));
    }
    submitted.main = solution.main;
    submitted.args = solution.args;

    ProjectOverrides &own = submitted.overrides;
    const ProjectOverrides &given = solution.overrides;
    if (!allows(assignment, JobPart::Maps))
        own.recordsPerMap = given.recordsPerMap;
    if (!allows(assignment, JobPart::Reducers))
        own.reducers = given.reducers;
    if (!allows(assignment, JobPart::Buffer)) {
        own.bufferBytes = given.bufferBytes;
        own.spillPercent = given.spillPercent;
    }
    if (!allows(assignment, JobPart::MergeFactor))
        own.mergeFactor = given.mergeFactor;
    return {};
}

} // namespace

void requireChangeableFiles(const ProjectSpec &solution, const AssignmentSpec &assignment)
{
    for (const QString &name : assignment.mayChangeFiles) {
        if (std::ranges::none_of(solution.sourceTexts, [&](const auto &file) { return isNamedBy(file.first, name); }))
            throw Error(Error::Kind::BadJob,
                        Message("Marking", "“may_change” names %1, and the solution has no such file.").arg(name));
    }
}

std::optional<Message> holdToAssignment(Job &submitted, const Job &solution, const AssignmentSpec &assignment)
{
    if (assignment.mayChange.empty() && assignment.mayChangeFiles.isEmpty())
        return {};
    if (submitted.project.has_value() != solution.project.has_value()) {
        return solution.project
                   ? Message("Marking", "The assignment is to change parts of a project, and this is a job of rules.")
                   : Message("Marking", "The assignment is to change parts of its job file, and this is a project.");
    }
    return solution.project ? holdProject(*submitted.project, *solution.project, assignment)
                            : holdRules(submitted, solution, assignment);
}

} // namespace shufflescope::marking
