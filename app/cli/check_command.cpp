#include "app/cli/commands.h"
#include "app/cli/job_options.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/findings/project_findings.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/rehearsal.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shufflescope::cli {
namespace {

QJsonObject toJson(const CitedRecord &cited)
{
    QJsonObject object{{u"key"_s, QJsonArray::fromStringList(cited.record.keyFields)},
                       {u"value"_s, QJsonArray::fromStringList(cited.record.valueFields)}};
    if (!cited.origin.file.isEmpty())
        object.insert(u"file"_s, QDir::toNativeSeparators(cited.origin.file));
    if (cited.origin.line > 0)
        object.insert(u"line"_s, cited.origin.line);
    return object;
}

QJsonObject toJson(const Finding &finding)
{
    QJsonArray records;
    for (const CitedRecord &record : finding.records)
        records.append(toJson(record));
    QJsonObject object{{u"id"_s, idOf(finding.kind)},
                       {u"title"_s, titleOf(finding.kind).text()},
                       {u"message"_s, finding.evidence.text()},
                       {u"consequence"_s, finding.consequence.text()},
                       {u"mend"_s, finding.mend.text()},
                       {u"sampled"_s, finding.isFromSample},
                       {u"records"_s, records}};
    if (finding.step)
        object.insert(u"step"_s, *finding.step);
    if (!finding.source.file.isEmpty())
        object.insert(u"file"_s, QDir::toNativeSeparators(finding.source.file));
    if (finding.source.line > 0)
        object.insert(u"line"_s, finding.source.line);
    if (finding.job)
        object.insert(u"job"_s, *finding.job + 1);
    if (!finding.hadoopMessage.isEmpty())
        object.insert(u"hadoop_message"_s, finding.hadoopMessage);
    if (finding.fix)
        object.insert(u"diff"_s, unifiedDiffOf(*finding.fix));
    return object;
}

QJsonArray listOf(const std::vector<Finding> &findings)
{
    QJsonArray list;
    for (const Finding &finding : findings)
        list.append(toJson(finding));
    return list;
}

QJsonArray toJson(const std::vector<Message> &messages)
{
    QJsonArray texts;
    for (const Message &message : messages)
        texts.append(message.text());
    return texts;
}

QJsonObject reportOf(const Findings &findings)
{
    QJsonObject report{{u"findings"_s, listOf(findings.list)},
                       {u"notes"_s, listOf(findings.advice)},
                       {u"sampled"_s, findings.restsOnSample},
                       {u"unchecked"_s, toJson(findings.notes)},
                       {u"skipped"_s, toJson(findings.inputNotes)}};
    if (findings.failure)
        report.insert(u"failure"_s, findings.failure->text());
    return report;
}

void print(const QJsonDocument &json)
{
    printResult(QString::fromUtf8(json.toJson()).trimmed());
}

void printAsText(const Finding &finding)
{
    QStringList lines = {u"%1: %2"_s.arg(idOf(finding.kind), titleOf(finding.kind).text()), finding.evidence.text(),
                         finding.consequence.text(), finding.mend.text()};
    if (const Location &source = finding.source; source.line > 0) {
        lines.insert(
            1, Message("Check", "%1, line %2").arg(QDir::toNativeSeparators(source.file)).arg(source.line).text());
    }
    for (const Message &remark : remarksOn(finding))
        lines += remark.text();
    if (finding.step)
        lines += Message("Check", "See step %1.").arg(*finding.step).text();
    if (finding.fix)
        lines += Message("Check", "This change was tried, and removes the finding:").text();
    printResult(lines.join(u"\n  "));
    if (finding.fix)
        printResult(unifiedDiffOf(*finding.fix).chopped(1));
}

void printAsText(const Findings &findings)
{
    for (const Finding &finding : findings.list)
        printAsText(finding);
    if (findings.list.empty() && !findings.failure)
        printResult(cleanVerdictOf(findings).text());
    for (const Finding &note : findings.advice)
        printAsText(note);
}

/// Those about the program as a whole stay too.
Findings findingsOfOneJob(const Call &call, const ProjectSpec &spec, int number)
{
    const Project project(spec, call.cancellation());
    Findings findings = findingsOf(project, {.cancellation = call.cancellation()});
    const auto isAboutIt = [&](const Finding &finding) { return finding.job == number; };
    if (!findings.failure && std::ranges::none_of(findings.list, isAboutIt)) {
        // "No findings" must not be said of a job that does not exist.
        indexOfJob(project.run({.cancellation = call.cancellation()}), number);
    }
    std::erase_if(findings.list, [&](const Finding &finding) { return finding.job && !isAboutIt(finding); });
    std::erase_if(findings.advice, std::not_fn(isAboutIt));
    return findings;
}

} // namespace

void checkCommand(Call &call)
{
    call.addOption({u"json"_s}, Message("Check", "Print the findings as a JSON list."));
    call.addOption({u"json-report"_s},
                   Message("Check", "Print a JSON object with the findings and with what was left unchecked."));
    addInputOptions(call);
    call.parse();
    const Job job = jobOf(call);
    const JobChoice choice = jobChoiceOf(call);
    if (!job.lesson.isEmpty())
        rehearse(loadLesson(jobFileOf(call)), call.cancellation());
    const Findings findings =
        job.project && choice ? findingsOfOneJob(call, *job.project, *choice) : findingsOf(job, call.cancellation());

    for (const Message &note : findings.inputNotes)
        printMessage(note.text());
    printMissingPaths(findings.missingPaths);
    for (const Message &note : findings.notes)
        printMessage(note.text());
    if (call.isSet(u"json-report"_s))
        print(QJsonDocument(reportOf(findings)));
    else if (call.isSet(u"json"_s))
        print(QJsonDocument(listOf(findings.list)));
    else
        printAsText(findings);
    if (findings.failure)
        throw Error(*findings.failure);
}

} // namespace shufflescope::cli
