// Mistakes that the compiler sees in how pasted classes are declared.

#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/trace/queries.h"

namespace shufflescope::checks {
namespace {

/// A comparison that the method was meant for; best one of keys that start alike, which it would likely have tied.
int tellingStep(const Trace &trace, CodePlace place)
{
    const int alike = firstStepWhere(trace, [&](const Step &step) {
        return asksComparator(trace, step, place) && step.verdict.result != 0 &&
               trace.records[step.a].keyFields.value(0) == trace.records[step.b].keyFields.value(0);
    });
    return alike >= 0 ? alike
                      : firstStepWhere(trace, [&](const Step &step) { return asksComparator(trace, step, place); });
}

} // namespace

void checkOverloads(const Inquiry &inquiry)
{
    const Trace &trace = inquiry.trace;
    for (const Location &method : inquiry.program.uncalledOverloads()) {
        const CodePlace place = method.place.value_or(CodePlace::Group);
        Finding finding{
            Finding::Kind::MethodNeverCalled,
            Message("Findings", "The compare method on line %2 of %1 overrides nothing, since its parameters are not "
                                "WritableComparable.")
                .arg(nameOf(place))
                .arg(method.line),
            Message("Findings", "Hadoop never calls it."),
            Message("Findings",
                    "Declare it as compare(WritableComparable a, WritableComparable b), and cast both to %1 "
                    "inside. With @Override, javac points out this slip.")
                .arg(trace.job.keyClass()),
            {},
            0,
            place,
            static_cast<int>(method.line)};
        if (const int found = tellingStep(trace, place); found >= 0) {
            const Step &step = trace.steps[found];
            finding.consequence = Message("Findings", "Hadoop never calls it. %1 and %2 are compared without it, "
                                                      "which gives %3.")
                                      .arg(keyText(trace, step.a))
                                      .arg(keyText(trace, step.b))
                                      .arg(step.verdict.result);
            finding.records = {step.a, step.b};
            finding.step = found;
        }
        inquiry.findings.list.push_back(finding);
    }
}

void checkKeyStorage(const Inquiry &inquiry)
{
    const Trace &trace = inquiry.trace;
    const int stored = firstStepWhere(trace, [](const Step &step) { return step.kind == StepKind::Store; });
    const std::vector<Error> remarks = inquiry.program.remarks();
    if (remarks.empty() || stored < 0)
        return;
    const RecordId record = trace.steps[stored].a;
    inquiry.findings.list.push_back(
        {Finding::Kind::KeyNotStoredAsWritten,
         remarks.front().message,
         Message("Findings", "On a cluster, a key such as %1 would not be read back as it was written, so the output "
                             "may differ from this one.")
             .arg(keyText(trace, record)),
         Message("Findings", "Let write store every field, and readFields read them in the same order."),
         {record},
         stored,
         CodePlace::Sort,
         static_cast<int>(remarks.front().location.line)});
}

} // namespace shufflescope::checks
