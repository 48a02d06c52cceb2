// Whether reduce keeps a reference to the one value object, which Hadoop refills.

#include "core/findings/checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

namespace shufflescope::checks {
namespace {

Finding findingWith(const Message &evidence, const ReduceReplay &written, const ReduceReplay &meant)
{
    return {.kind = Finding::Kind::SavedValueOverwritten,
            .evidence = evidence.arg(written.output().quoted()).arg(meant.output().quoted()),
            .consequence = Message("Findings", "Hadoop has one key object and one value object and refills them, so a "
                                               "saved reference always shows what was read last."),
            .mend = Message("Findings", "Save the number or the text, such as value.get() or value.toString(), or a "
                                        "copy of the object, and not the object itself."),
            .place = CodePlace::Reduce};
}

std::optional<Finding> firstDifference(const CheckedRun &run, ReduceReplay &written, ReduceReplay &meant)
{
    while (written.advance() && meant.advance()) {
        if (written.output().isIdenticalTo(meant.output()))
            continue;
        Finding finding = findingWith(Message("Findings", "For the key %1, reduce writes %2. If each value were an "
                                                          "object of its own, it would write %3.")
                                          .arg(run.keyText(written.key())),
                                      written, meant);
        const CitedGroup group = run.citeGroup(written.key());
        finding.records = group.records;
        finding.step = group.isTraced ? lastReadOf(*run.trace, written.key()) : std::nullopt;
        return finding;
    }
    const bool closesAlike = written.closingOutput().isIdenticalTo(meant.closingOutput());
    if (const std::optional<Error> &failure = meant.failure())
        throw Error(*failure);
    if (closesAlike || written.failure())
        return std::nullopt;
    Finding finding =
        findingWith(Message("Findings", "After its last call, the reducer writes %1. If each key and each "
                                        "value were an object of its own, it would write %2."),
                    written, meant);
    finding.step = closingStepOf(run.trace.get());
    return finding;
}

} // namespace

void checkSavedValue(CheckedRun &run, Findings &findings)
{
    if (run.outline().reducer.source.isEmpty())
        return;
    const auto failure = javaFailureOf([&] {
        const ReducerInputs &inputs = run.combined();
        for (int reducer = 0; reducer < inputs.reducerCount(); ++reducer) {
            const auto written = run.replay(inputs, reducer, {});
            const auto meant = run.replay(inputs, reducer, {.hasFreshObjects = true});
            if (const auto finding = firstDifference(run, *written, *meant))
                return findings.list.push_back(*finding);
        }
    });
    if (failure) {
        findings.notes.push_back(Message("Findings", "The check for a saved value ended early, since the code fails "
                                                     "there: %1")
                                     .arg(failure->message));
    }
}

} // namespace shufflescope::checks
