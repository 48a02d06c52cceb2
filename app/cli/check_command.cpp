#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/literals.h"
#include "core/findings/findings.h"
#include "core/job/job_file.h"
#include "core/trace/tracing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shufflescope::cli {
namespace {

QJsonObject toJson(const TracedRecord &record, const Trace &trace)
{
    QJsonObject object{{u"key"_s, QJsonArray::fromStringList(record.keyFields)},
                       {u"value"_s, QJsonArray::fromStringList(record.valueFields)}};
    if (record.line >= 0)
        object.insert(u"line"_s, trace.lines[record.line].number);
    return object;
}

QJsonObject toJson(const Finding &finding, const Trace &trace)
{
    QJsonArray records;
    for (const RecordId record : finding.records)
        records.append(toJson(trace.records[record], trace));
    return {{u"id"_s, idOf(finding.kind)},
            {u"title"_s, titleOf(finding.kind).text()},
            {u"message"_s, finding.evidence.text()},
            {u"consequence"_s, finding.consequence.text()},
            {u"mend"_s, finding.mend.text()},
            {u"step"_s, finding.step},
            {u"records"_s, records}};
}

void printAsJson(const Findings &findings)
{
    QJsonArray list;
    for (const Finding &finding : findings.list)
        list.append(toJson(finding, *findings.trace));
    printResult(QString::fromUtf8(QJsonDocument(list).toJson()).trimmed());
}

void printAsText(const Findings &findings)
{
    for (const Finding &finding : findings.list) {
        const QStringList lines = {u"%1: %2"_s.arg(idOf(finding.kind), titleOf(finding.kind).text()),
                                   finding.evidence.text(), finding.consequence.text(), finding.mend.text(),
                                   Message("Check", "See step %1.").arg(finding.step).text()};
        printResult(lines.join(u"\n  "));
    }
    if (findings.list.empty() && findings.trace && !findings.trace->failure)
        printResult(Message("Check", "No findings.").text());
}

} // namespace

void checkCommand(Call &call)
{
    call.addOption({u"json"_s}, Message("Check", "Print the findings as a JSON list."));
    call.parse();
    const Job job = loadJob(call.jobPath());
    const auto trace = traceJob(job, {.cancellation = call.cancellation()});
    const Findings findings =
        trace ? findingsOf(trace, call.cancellation()) : findingsOfFirstRows(job, call.cancellation());

    for (const Message &note : findings.notes)
        printMessage(note.text());
    if (call.isSet(u"json"_s))
        printAsJson(findings);
    else
        printAsText(findings);
    if (findings.trace && findings.trace->failure)
        throw Error(*findings.trace->failure);
}

} // namespace shufflescope::cli
