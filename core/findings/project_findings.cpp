// A project is run once, to its end. As each job starts, a copy of the program is put aside, and as the job ends, the
// checks work on copies of that copy. So each job is checked with just the files and static fields that it really had.

#include "core/findings/project_findings.h"

#include "core/base/literals.h"
#include "core/findings/checks.h"
#include "core/findings/fixes/fix_trial.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/project/shared_statics.h"
#include "core/findings/steps.h"
#include "core/trace/recorder.h"
#include "core/trace/tracing.h"

namespace shufflescope {
namespace {

using checks::CopiedRun;
using checks::EndedJob;
using checks::Role;

/// Null if the job is too large.
std::shared_ptr<const Trace> traceOf(const EndedJob &job)
{
    if (job.result.summary.counters[Counter::MapOutputRecords] > maxAnimatedRecords)
        return nullptr;
    const auto trace = std::make_shared<Trace>();
    Recorder recorder(*trace, maxAnimatedRecords);
    try {
        recorder.finish(checks::javaFailureOf([&] {
            JobCopy(job.start.job()).run([&](ProjectJob &copy) {
                runJob(copy, {.observer = &recorder, .cancellation = job.cancellation});
            });
        }));
    } catch (const TooLargeToAnimate &) {
        return nullptr;
    }
    return trace;
}

/// Where to change what one of the checks for both kinds of job has found.
Location sourceOf(const Finding &finding, const EndedJob &job)
{
    const auto isOwn = [&](Role role) { return !job.classOf(role).declaredAt.file.isEmpty(); };
    switch (finding.place) {
    case CodePlace::Partition:
        return isOwn(Role::Partitioner)    ? job.placeOf(Role::Partitioner, u"getPartition"_s)
               : isOwn(Role::MapOutputKey) ? job.placeOf(Role::MapOutputKey, u"hashCode"_s)
                                           : job.choiceOf(Role::GroupingComparator);
    case CodePlace::Sort:
        return isOwn(Role::SortComparator) ? job.placeOf(Role::SortComparator, u"compare"_s)
               : isOwn(Role::MapOutputKey) ? job.placeOf(Role::MapOutputKey, u"compareTo"_s)
                                           : job.placeOf(Role::Mapper, u"map"_s);
    case CodePlace::Group:
        return job.placeOf(Role::GroupingComparator, u"compare"_s);
    case CodePlace::Combine:
        return job.classOf(Role::Combiner).name == job.classOf(Role::Reducer).name
                   ? job.choiceOf(Role::Combiner)
                   : job.placeOf(Role::Combiner, u"reduce"_s);
    case CodePlace::Reduce:
        return job.placeOf(Role::Reducer, u"reduce"_s);
    case CodePlace::Map:
        break;
    }
    return job.placeOf(Role::Mapper, u"map"_s);
}

/// The same for the edits that may mend it.
fixes::Candidates candidatesFor(const Finding &finding, const EndedJob &job)
{
    if (finding.kind == Finding::Kind::CombinerChangesResult)
        return fixes::removeCombiner(job);
    if (finding.kind == Finding::Kind::InconsistentComparator && finding.place == CodePlace::Sort)
        return fixes::compareNumbersToSort(job, finding.source);
    if (finding.kind == Finding::Kind::InconsistentComparator)
        return fixes::compareNumbers(job.program, finding.source);
    if (finding.kind == Finding::Kind::SavedValueOverwritten)
        return fixes::copyWhatIsKept(job);
    return {};
}

bool has(const Findings &findings, Finding::Kind kind)
{
    return std::ranges::count(findings.list, kind, &Finding::kind) > 0;
}

bool add(Findings &findings, std::optional<Finding> finding)
{
    if (finding)
        findings.list.push_back(std::move(*finding));
    return finding.has_value();
}

void checkShuffle(const EndedJob &job, CopiedRun &run, const std::optional<Notice> &secondLoop, Findings &findings)
{
    const bool isHashUnsteady = add(findings, findUnsteadyHash(job, run));
    add(findings, findUnusedPartitioner(job, run));
    add(findings, findIdleReducers(job, run));
    checkKeys(run, findings);
    if (isHashUnsteady)
        std::erase_if(findings.list,
                      [](const Finding &f) { return f.kind == Finding::Kind::GroupSplitAcrossReducers; });
    const auto split = std::ranges::find(findings.list, Finding::Kind::GroupSplitAcrossReducers, &Finding::kind);
    if (split != findings.list.end() && run.outline().partitioner.source.isEmpty())
        split->candidateFixes = fixes::hashGroupFields(job, run);
    if (secondLoop)
        add(findings, secondLoopFinding(run, *secondLoop));
    // Where identity hashes matter, any two replays may differ.
    if (job.result.failure || isHashUnsteady || has(findings, Finding::Kind::NoToString))
        return;
    // A sum that goes on from key to key spoils any combiner, which is then not to blame.
    if (!add(findings, findUnresetSum(job, run)))
        checkCombiner(run, findings);
    if (has(findings, Finding::Kind::CombinerChangesResult))
        findings.list.back().mend = adviceOnCountingCombiner(job).value_or(findings.list.back().mend);
    checkSavedValue(run, findings);
    if (!has(findings, Finding::Kind::InconsistentComparator))
        add(findings, findDroppedTies(job, run));
    checkSkew(run, findings);
}

/// The mistakes that show in the code alone touch every record, so the first serves as their example.
void checkCode(const EndedJob &job, const CopiedRun &run, Findings &findings)
{
    for (const Role role : {Role::MapOutputKey, Role::MapOutputValue}) {
        java::Class *type = checks::ownClassNamed(job.program, job.classOf(role).name);
        if (type && (role == Role::MapOutputKey || type->name != job.classOf(Role::MapOutputKey).name))
            add(findings, checks::findSelfAssignment(job.program, *type));
    }
    for (Finding &finding : findings.list) {
        if (run.reducers() > 0 &&
            (finding.kind == Finding::Kind::ClassNeverSet || finding.kind == Finding::Kind::AssignedToItself)) {
            finding.records = run.cite(1, [](const checks::Emitted &) { return true; });
            finding.step = checks::stepEmitting(run.trace.get(), finding.records);
        }
    }
}

class ProjectChecker {
public:
    ProjectChecker(const Project &project, const ProjectOptions &options)
        : m_project(project), m_statics(project), m_options{.cancellation = options.cancellation,
                                                            .rowLimit = options.rowLimit,
                                                            .seed = options.seed,
                                                            .limits = options.limits}
    {
        m_findings.job.project = project.spec();
        if (!options.askForPath)
            return;
        // Copies of the program, and its later runs, ask again.
        m_options.askForPath = [this, ask = options.askForPath](const PathQuestion &question) {
            if (!m_answers.contains(question.path))
                m_answers[question.path] = ask(question);
            return m_answers[question.path];
        };
    }

    Findings checkOnly()
    {
        Findings findings = check();
        for (Finding &finding : findings.list)
            finding.candidateFixes.clear();
        return findings;
    }

    Findings checkAndTryFixes()
    {
        Findings findings = check();
        fixes::chooseFixes(findings, m_project, m_options, [](const Project &project, const ProjectOptions &options) {
            return ProjectChecker(project, options).check();
        });
        return findings;
    }

private:
    Findings check()
    {
        try {
            m_project.check();
        } catch (const Error &error) {
            // Without a file, it is about the choice of a driver.
            if (error.kind != Error::Kind::BadJob || error.location.file.isEmpty())
                throw;
            m_findings.failure = error;
            add(m_findings, checks::explainByImports(m_project, m_options, error, {}));
            return m_findings;
        }
        ProjectOptions watching = m_options;
        watching.observe = [this](const SubmittedJob &, JobCode &code) { return startJob(code); };
        watching.jobEnded = [this](const JobResult &result) { endJob(result); };
        watching.notice = [this](const Notice &notice) { take(notice); };
        conclude(m_project.run(watching));
        return m_findings;
    }

    Observer *startJob(JobCode &code)
    {
        m_running = &dynamic_cast<ProjectJob &>(code);
        m_start = std::make_unique<JobCopy>(code);
        m_secondLoop.reset();
        m_statics.look(*m_running);
        return nullptr;
    }

    void take(const Notice &notice)
    {
        if (notice.what == u"values-read-twice" && notice.key && !m_secondLoop)
            m_secondLoop = notice;
        if (notice.what == u"job-refused") {
            m_refusal = notice.cause;
            if (!has(m_findings, Finding::Kind::OutputExists))
                add(m_findings, checks::explainRefusedOutput(notice));
        }
    }

    void endJob(const JobResult &result)
    {
        const EndedJob job = {m_project.program(), result, *m_start, m_options.cancellation};
        Findings found;
        found.failure = result.failure;
        // A job that was stopped at a limit would be stopped in each check too, and one without settings never started.
        const bool canRunAgain =
            !m_start->job().settings().isEmpty() && (!result.failure || !result.failure->javaException.isEmpty());
        try {
            if (canRunAgain)
                checkJob(job, found);
        } catch (const Error &error) {
            // A check may reach a method of the library that the run did not, and that ShuffleScope refuses.
            if (error.kind != Error::Kind::JobFailed && error.kind != Error::Kind::BadJob)
                throw;
            found.isUnchecked = true;
            found.notes.push_back(Message("Findings", "The check of job %1 ended early, since the code fails there: %2")
                                      .arg(result.job.number + 1)
                                      .arg(error.message));
        }
        for (Finding &finding : found.list) {
            finding.job = result.job.number;
            if (finding.source.file.isEmpty())
                finding.source = sourceOf(finding, job);
            // A comparator is blamed on the line that has given the wrong answer.
            if (finding.javaLine > 0)
                finding.source.line = finding.javaLine;
            if (finding.candidateFixes.empty())
                finding.candidateFixes = candidatesFor(finding, job);
        }
        // One note on skew is enough, however many jobs have it.
        if (!found.advice.empty() && m_findings.advice.empty()) {
            Finding &note = m_findings.advice.emplace_back(found.advice.front());
            note.job = result.job.number;
            note.source = sourceOf(note, job);
        }
        merge(found);
        m_findings.jobs.push_back(
            {m_running->plan(), m_running->outline(), result.summary.counters[Counter::ReduceOutputRecords]});
        m_statics.look(*m_running);
        m_start.reset();
    }

    void checkJob(const EndedJob &job, Findings &found)
    {
        const std::optional<Error> &failure = job.result.failure;
        const std::shared_ptr<const Trace> trace = traceOf(job);
        found.list = findUncalledMethods(job);
        std::ranges::move(findUnsetClasses(job), std::back_inserter(found.list));
        if (failure && explainAtOnce(job, found)) {
            found.list.back().step = trace ? std::optional(trace->lastStep()) : std::nullopt;
            return;
        }
        CopiedRun run(job.start, trace, job.cancellation);
        if (run.maps().failure() && !failure)
            throw Error(*run.maps().failure());
        checkCode(job, run, found);
        add(found, findGarbledText(job, run));
        add(found, findObjectNames(job));
        // What is done with damaged records says nothing of the comparators or the reducer.
        if (const std::vector<Finding> damaged = findDamagedRecords(job, run); !damaged.empty()) {
            for (const Finding &finding : damaged)
                add(found, failure ? checks::explaining(*failure, finding) : finding);
            return;
        }
        if (failure && add(found, explainBadLine(job)))
            found.list.back().step = trace ? std::optional(trace->lastStep()) : std::nullopt;
        if (run.reducers() > 0)
            checkShuffle(job, run, m_secondLoop, found);
        // That finding already leads to a comparator's ==.
        if (!has(found, Finding::Kind::InconsistentComparator))
            add(found, findIdentityTest(job, run));
    }

    /// For the failures after which nothing else can be checked. The finding is the last of the list.
    bool explainAtOnce(const EndedJob &job, Findings &found) const
    {
        const Error &failure = *job.result.failure;
        if (add(found, checks::explainByImports(m_project, m_options, failure, job.result.job.classes)))
            return true;
        const std::optional<Finding> byClasses = explainByClasses(job);
        // Hadoop's own map passes on the offset and the line, which are seldom the classes that the job expects.
        const auto ownMap = std::ranges::find(found.list, CodePlace::Map, &Finding::place);
        if (byClasses && byClasses->kind == Finding::Kind::TypeMismatch && ownMap != found.list.end()) {
            *ownMap = checks::explaining(failure, *ownMap);
            std::iter_swap(ownMap, found.list.end() - 1);
            return true;
        }
        return add(found, byClasses) || add(found, explainIllegalPartition(job));
    }

    /// A job that runs in a loop would show the same mistake in every round.
    void merge(const Findings &found)
    {
        const auto earlier = std::ssize(m_findings.list);
        for (const Finding &finding : found.list) {
            const auto isSame = [&](const Finding &other) {
                return other.kind == finding.kind && other.source.file == finding.source.file &&
                       other.source.line == finding.source.line;
            };
            if (std::none_of(m_findings.list.begin(), m_findings.list.begin() + earlier, isSame))
                m_findings.list.push_back(finding);
        }
        for (const Message &note : found.notes) {
            if (std::ranges::count(m_findings.notes, note.text(), &Message::text) == 0)
                m_findings.notes.push_back(note);
        }
        m_findings.restsOnSample |= found.restsOnSample;
        m_findings.isUnchecked |= found.isUnchecked;
    }

    void conclude(const ProjectResult &result)
    {
        m_findings.inputNotes = result.notes;
        m_findings.missingPaths = result.missingPaths;
        // A driver may catch the exception by which Hadoop refuses a job.
        m_findings.failure = result.firstFailure() ? result.firstFailure() : m_refusal;
        if (result.failure && m_findings.list.empty())
            add(m_findings, checks::explainByImports(m_project, m_options, *result.failure, {}));
        // The classes of the map's output were checked with their job.
        Findings inOthers;
        for (java::Class *type : m_project.program().classes().sourceClasses())
            add(inOthers, checks::findSelfAssignment(m_project.program(), *type));
        merge(inOthers);
        if (!m_findings.failure && result.jobs.empty()) {
            m_findings.isUnchecked = true;
            m_findings.notes.push_back(Message("Findings", "The program ran no job, so there was nothing to check."));
        }
        if (!m_findings.failure && !has(m_findings, Finding::Kind::NoHashCode) &&
            !has(m_findings, Finding::Kind::NoToString) && !has(m_findings, Finding::Kind::SumNeverReset))
            m_statics.check(result, m_options, m_findings);
        for (std::vector<Finding> *list : {&m_findings.list, &m_findings.advice}) {
            for (Finding &finding : *list) {
                if (finding.job && result.jobs.size() > 1)
                    finding.jobName = result.jobs[*finding.job].job.name;
            }
        }
    }

    const Project &m_project;
    checks::SharedStatics m_statics;
    /// For a run that nobody watches.
    ProjectOptions m_options;
    std::map<QString, std::optional<BoundPath>> m_answers;
    Findings m_findings;
    std::optional<Error> m_refusal;
    // Of the job that is running.
    ProjectJob *m_running = nullptr;
    std::unique_ptr<JobCopy> m_start;
    std::optional<Notice> m_secondLoop;
};

} // namespace

Findings findingsOf(const Project &project, const ProjectOptions &options)
{
    return ProjectChecker(project, options).checkAndTryFixes();
}

Findings findingsWithoutFixes(const Project &project, const ProjectOptions &options)
{
    return ProjectChecker(project, options).checkOnly();
}

} // namespace shufflescope
