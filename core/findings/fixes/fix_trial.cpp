// No fix is offered on trust: the project is compiled, run and checked again with it. To keep that short, it is done on
// the first rows of the input, provided that the mistake shows there.

#include "core/findings/fixes/fix_trial.h"

namespace shufflescope::fixes {
namespace {

constexpr qint64 trialRows = 2000;

/// A program may have several mistakes of one kind, of which each fix mends one.
bool isSameMistake(const Finding &a, const Finding &b)
{
    if (a.kind != b.kind || a.job != b.job)
        return false;
    switch (a.kind) {
    case Finding::Kind::TypeMismatch:
        // The same complaint about other classes, as when map writes two.
        return a.hadoopMessage.section(u':', 0, 1) == b.hadoopMessage.section(u':', 0, 1);
    case Finding::Kind::CannotBeConstructed:
    case Finding::Kind::KeyNotComparable:
    case Finding::Kind::ComparatorWithoutKeys:
    case Finding::Kind::MethodNeverCalled:
    case Finding::Kind::WrongImport:
    case Finding::Kind::BadLine:
    case Finding::Kind::ClassNeverSet:
    case Finding::Kind::AssignedToItself:
        return a.evidence.text() == b.evidence.text();
    case Finding::Kind::NoToString:
        return a.mend.text() == b.mend.text();
    default:
        return a.source.file == b.source.file;
    }
}

bool shows(const Findings &findings, const Finding &mistake)
{
    return std::ranges::any_of(findings.list, [&](const Finding &other) { return isSameMistake(mistake, other); });
}

bool writesFewer(const Findings &before, const Findings &after)
{
    return !std::ranges::equal(before.jobs, after.jobs, std::less_equal{}, &CheckedJob::written, &CheckedJob::written);
}

/// Other findings may only have been hidden by the mistake. These two are what a new hash or order can cause.
bool doesHarm(const Finding &mistake, const Findings &before, const Findings &after)
{
    // Only the fix of a failure may bring the program to another.
    if (before.failure) {
        const bool explainsFailure = !mistake.hadoopMessage.isEmpty() || mistake.kind == Finding::Kind::WrongImport;
        return !explainsFailure && after.failure && after.failure->javaException != before.failure->javaException;
    }
    const auto isNew = [&](Finding::Kind kind) {
        return std::ranges::count(after.list, kind, &Finding::kind) >
               std::ranges::count(before.list, kind, &Finding::kind);
    };
    return after.failure || isNew(Finding::Kind::GroupSplitAcrossReducers) || isNew(Finding::Kind::TiedRowsDropped);
}

qint64 lastLineChanged(const FileChange &change)
{
    return QStringView(change.before).first(change.edits.back().begin).count(u'\n') + 1;
}

/// None if the program does not compile, or cannot read its input.
std::optional<Findings> checkWith(const Fix &fix, const Project &project, const ProjectOptions &options,
                                  const Check &check)
{
    try {
        const Project changed(project.spec(), withFix(project.sources(), fix));
        changed.check();
        return check(changed, options);
    } catch (const Error &error) {
        if (error.kind != Error::Kind::BadJob && error.kind != Error::Kind::BadInput)
            throw;
        return std::nullopt;
    }
}

} // namespace

ProjectSources withFix(ProjectSources sources, const Fix &fix)
{
    for (const FileChange &change : fix.files)
        std::ranges::find(sources.java, change.path, &java::SourceFile::path)->text = change.after();
    return sources;
}

void chooseFixes(Findings &findings, const Project &project, const ProjectOptions &options, const Check &check)
{
    if (std::ranges::all_of(findings.list, [](const Finding &finding) { return finding.candidateFixes.empty(); }))
        return;
    ProjectOptions firstRows = options;
    firstRows.rowLimit = options.rowLimit > 0 ? std::min(options.rowLimit, trialRows) : trialRows;
    const Findings early = check(project, firstRows);
    for (Finding &finding : findings.list) {
        const bool showsEarly = shows(early, finding);
        for (const Fix &candidate : std::exchange(finding.candidateFixes, {})) {
            const auto after =
                checkWith(candidate, project, showsEarly && !candidate.mayDropTies ? firstRows : options, check);
            if (!after || (after->isUnchecked && !findings.isUnchecked) || shows(*after, finding) ||
                doesHarm(finding, findings, *after) || (candidate.mayDropTies && writesFewer(findings, *after)))
                continue;
            finding.fix = candidate;
            // The check knows only the method, but the edit that has helped shows the line.
            if (finding.kind == Finding::Kind::SavedValueOverwritten ||
                finding.kind == Finding::Kind::InconsistentComparator)
                finding.source.line = lastLineChanged(candidate.files.front());
            finding.fix->leavesFailure = after->failure.has_value();
            break;
        }
    }
}

} // namespace shufflescope::fixes
