// The trace of a job holds at most a few thousand records, so no check draws its verdict from it. Each reads the whole
// run as streams (see CheckedRun), and turns to the trace only for a step that shows what it found.

#include "core/findings/findings.h"

#include "core/findings/checks.h"
#include "core/findings/project_findings.h"
#include "core/findings/stored_records.h"
#include "core/record/field_text.h"
#include "core/trace/tracing.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

Findings examine(checks::WholeRun &run, const std::optional<Error> &failure)
{
    Findings findings;
    findings.job = run.job;
    findings.inputNotes = run.inputNotes();
    findings.failure = failure;
    findings.trace = run.trace;
    findings.splitPoints = run.splitPoints();
    checks::checkOverloads(run, findings);
    checks::checkKeyStorage(run, findings);
    checks::checkKeys(run, findings);
    if (!failure) {
        checks::checkCombiner(run, findings);
        checks::checkSavedValue(run, findings);
        checks::checkSkew(run, findings);
    }
    return findings;
}

/// A mistake in the keys often shows all over the input. An example from the first rows is then as true as any, and can
/// be watched.
void preferAnimatedExamples(Findings &findings, const Cancellation &cancellation)
{
    if (!findings.trace || std::ranges::all_of(findings.list, [](const Finding &f) { return f.step.has_value(); }))
        return;
    checks::WholeRun firstRows(findings.job, findings.trace, cancellation, std::ssize(findings.trace->lines));
    // With other split points, the first rows are another job.
    if (firstRows.splitPoints() != findings.splitPoints)
        return;
    Findings early;
    checks::checkKeys(firstRows, early);
    for (Finding &finding : findings.list) {
        const auto same = std::ranges::find_if(early.list, [&](const Finding &other) {
            return other.step && other.place == finding.place && other.mend.text() == finding.mend.text();
        });
        if (finding.step || same == early.list.end())
            continue;
        same->isFromSample = finding.isFromSample;
        same->mendingPartitioner = finding.mendingPartitioner;
        finding = *same;
    }
}

} // namespace

void checks::checkKeys(CheckedRun &run, Findings &findings)
{
    const bool sortHolds = checkComparator(run, CodePlace::Sort, findings);
    if (run.outline().group.exists() ? checkComparator(run, CodePlace::Group, findings) : sortHolds)
        checkGroups(run, findings);
    if (sortHolds)
        checkTextNumbers(run, findings);
}

CitedRecord citeTraced(const Trace &trace, RecordId record)
{
    CitedRecord cited{trace.records[record], {}, record};
    if (cited.record.line >= 0) {
        const TracedLine &line = trace.lines[cited.record.line];
        cited.origin = {trace.inputFiles.value(line.file), line.number};
    }
    return cited;
}

std::vector<Message> remarksOn(const Finding &finding)
{
    constexpr size_t mostRecordsNamed = 3;
    std::vector<Message> remarks;
    if (!finding.hadoopMessage.isEmpty())
        remarks.push_back(Message("Findings", "Hadoop says: %1").arg(finding.hadoopMessage));
    if (finding.job && finding.jobName) {
        const Message which = finding.jobName->isEmpty()
                                  ? Message("Findings", "This is in job %1 of the program.")
                                  : Message("Findings", "This is in job %1 of the program, “%2”.");
        remarks.push_back(which.arg(*finding.job + 1).arg(*finding.jobName));
    }
    if (finding.isFromSample)
        remarks.push_back(Message("Findings", "It was found in a sample of the keys, taken from the whole input."));
    const size_t named = finding.step && !finding.job ? 0 : std::min(finding.records.size(), mostRecordsNamed);
    for (const auto &[record, origin, traced] : std::span(finding.records).first(named)) {
        if (origin.line == 0)
            continue;
        const Message where = origin.file.isEmpty() ? Message("Findings", "%1 is from line %2 of the job's own data.")
                                                    : Message("Findings", "%1 is from line %2 of %3.");
        remarks.push_back(where.arg(tupleText(record.keyFields + record.valueFields))
                              .arg(origin.line)
                              .arg(QFileInfo(origin.file).fileName()));
    }
    if (finding.fix && finding.fix->leavesFailure)
        remarks.push_back(Message("Findings", "Once this is fixed, the program still fails for another reason."));
    return remarks;
}

Message cleanVerdictOf(const Findings &findings)
{
    if (findings.failure && findings.failure->kind == Error::Kind::BadJob)
        return Message("Findings", "The program does not compile, so it was not checked.");
    if (findings.failure && findings.job.project)
        return Message(
            "Findings",
            "The program fails, so only a part of it was checked. None of the usual mistakes explains the failure.");
    if (findings.isUnchecked)
        return Message("Findings", "The program was not checked to its end.");
    if (findings.failure)
        return Message("Findings", "The job fails, so only a part of it was checked. That part has no findings.");
    if (findings.restsOnSample)
        return Message("Findings", "No findings, but at least one check used only a sample of the keys.");
    return findings.notes.empty() ? Message("Findings", "No findings.")
                                  : Message("Findings", "No findings, but a check ended early.");
}

Findings findingsOf(std::shared_ptr<const Trace> trace, const Cancellation &cancellation)
{
    return checks::withListedRecords(trace, cancellation, [&](std::shared_ptr<const Trace> listed) {
        checks::WholeRun run(trace->job, std::move(listed), cancellation);
        return examine(run, trace->failure);
    });
}

Findings findingsOf(const Job &job, const Cancellation &cancellation)
{
    if (job.project) {
        Findings findings = findingsOf(Project(*job.project, cancellation), {.cancellation = cancellation});
        findings.job = job;
        return findings;
    }
    if (auto trace = traceJob(job, {.cancellation = cancellation}))
        return findingsOf(std::move(trace), cancellation);

    const auto failure = checks::javaFailureOf([&] { runJob(job, {.cancellation = cancellation}); });
    const std::shared_ptr<const Trace> firstRows = traceFirstRows(job, {.cancellation = cancellation});
    return checks::withListedRecords(firstRows, cancellation, [&](std::shared_ptr<const Trace> listed) {
        checks::WholeRun run(job, std::move(listed), cancellation);
        Findings findings = examine(run, failure);
        preferAnimatedExamples(findings, cancellation);
        return findings;
    });
}

} // namespace shufflescope
