// Whether reduce keeps a reference to the one value object, which Hadoop refills.

#include "core/findings/checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

namespace shufflescope::checks {
namespace {

/// The step at which reduce reads the last value of the call that opens with this key.
std::optional<int> lastReadOf(const Trace &trace, Bytes key)
{
    return firstStepWhere(trace, [&](const Step &step) {
        if (step.phase != Phase::Reduce || step.call < 0)
            return false;
        const TracedCall &call = trace.calls[step.call];
        return step.count == call.read &&
               std::ranges::any_of(call.records, [&](RecordId record) { return trace.records[record].key == key; });
    });
}

void report(const WholeRun &run, const ReduceReplay &written, const ReduceReplay &meant, Findings &findings)
{
    const CitedGroup group = run.citeGroup(written.key());
    findings.list.push_back(
        {Finding::Kind::SavedValueOverwritten,
         Message("Findings", "For the key %1, reduce writes %2. If each value were an object of its own, it would "
                             "write %3.")
             .arg(run.keyText(written.key()))
             .arg(written.output().quoted())
             .arg(meant.output().quoted()),
         Message("Findings", "Hadoop has one value object and refills it, so a saved reference always shows the "
                             "value read last."),
         Message("Findings", "Save the number or the text, such as value.get() or value.toString(), and not the "
                             "object."),
         group.records, group.isTraced ? lastReadOf(*run.trace, written.key()) : std::nullopt, CodePlace::Reduce});
}

} // namespace

void checkSavedValue(WholeRun &run, Findings &findings)
{
    if (run.job.reduceJava.isEmpty() || run.job.value.fields.empty())
        return;
    const auto failure = javaFailureOf([&] {
        const ReducerInputs &inputs = run.combined();
        for (int reducer = 0; reducer < inputs.reducerCount(); ++reducer) {
            ReduceReplay written(run, inputs, reducer);
            ReduceReplay meant(run, inputs, reducer, withFreshValues());
            while (written.advance() && meant.advance()) {
                if (!written.output().isIdenticalTo(meant.output()))
                    return report(run, written, meant, findings);
            }
            if (meant.failure())
                throw Error(*meant.failure());
        }
    });
    if (failure) {
        findings.notes.push_back(Message("Findings", "The check for a saved value ended early, since the code fails "
                                                     "there: %1")
                                     .arg(failure->message));
    }
}

} // namespace shufflescope::checks
