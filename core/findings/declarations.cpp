// Mistakes that the compiler sees in how pasted classes are declared. They hold for any input, so the trace will do for
// an example.

#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/trace/queries.h"

namespace shufflescope::checks {
namespace {

/// A comparison that the method was meant for; best one of keys that start alike, which it would likely have tied.
std::optional<int> tellingStep(const Trace &trace, CodePlace place)
{
    const auto alike = firstStepWhere(trace, [&](const Step &step) {
        return asksComparator(trace, step, place) && step.verdict.result != 0 &&
               trace.records[step.a].keyFields.value(0) == trace.records[step.b].keyFields.value(0);
    });
    return alike ? alike : firstStepWhere(trace, [&](const Step &step) { return asksComparator(trace, step, place); });
}

Finding findingFor(const snippets::UncalledCompare &method, const Job &job)
{
    const CodePlace place = method.location.place.value_or(CodePlace::Group);
    const Message evidence =
        method.takesObjects
            ? Message("Findings", "The method on line %2 of %1 overrides compare(Object, Object), but the one that "
                                  "counts is compare(WritableComparable, WritableComparable).")
            : Message("Findings", "The compare method on line %2 of %1 overrides nothing, since its parameters are not "
                                  "WritableComparable.");
    const Message mend =
        method.takesObjects
            ? Message("Findings", "Declare it as compare(WritableComparable a, WritableComparable b), and cast both to "
                                  "%1 inside. @Override does not catch this slip, since a method is overridden.")
            : Message("Findings", "Declare it as compare(WritableComparable a, WritableComparable b), and cast both to "
                                  "%1 inside. With @Override, javac points out this slip.");
    return {Finding::Kind::MethodNeverCalled,
            evidence.arg(nameOf(place)).arg(method.location.line),
            Message("Findings", "Hadoop does not call it to sort or to group."),
            mend.arg(job.keyClass()),
            {},
            std::nullopt,
            place,
            static_cast<int>(method.location.line)};
}

} // namespace

void checkOverloads(WholeRun &run, Findings &findings)
{
    if (!run.compiled.program)
        return;
    for (const snippets::UncalledCompare &method : run.compiled.program->uncalledOverloads()) {
        Finding &finding = findings.list.emplace_back(findingFor(method, run.job));
        if (!run.trace)
            continue;
        const Trace &trace = *run.trace;
        const auto found = tellingStep(trace, finding.place);
        finding.step = found.value_or(0);
        if (!found)
            continue;
        const Step &step = trace.steps[*found];
        finding.consequence = Message("Findings", "Hadoop does not call it to sort or to group. %1 and %2 are compared "
                                                  "without it, which gives %3.")
                                  .arg(keyText(trace, step.a))
                                  .arg(keyText(trace, step.b))
                                  .arg(step.verdict.result);
        finding.records = {citeTraced(trace, step.a), citeTraced(trace, step.b)};
    }
}

void checkKeyStorage(WholeRun &run, Findings &findings)
{
    const std::vector<Error> remarks = run.compiled.program ? run.compiled.program->remarks() : std::vector<Error>();
    if (remarks.empty())
        return;
    const std::vector<CitedRecord> first = run.cite(1, [](const Emission &) { return true; });
    if (first.empty())
        return;
    const auto stores = [](const Step &step) { return step.kind == StepKind::Store; };
    findings.list.push_back(
        {Finding::Kind::KeyNotStoredAsWritten, remarks.front().message,
         Message("Findings", "On a cluster, a key such as %1 would not be read back as it was written, so the output "
                             "may differ from this one.")
             .arg(run.keyText(first.front().record.key)),
         Message("Findings", "Let write store every field, and readFields read them in the same order."), first,
         areTraced(first) ? firstStepWhere(*run.trace, stores) : std::nullopt, CodePlace::Sort,
         static_cast<int>(remarks.front().location.line)});
}

} // namespace shufflescope::checks
