// Whether reduce keeps a reference to the one value object, which Hadoop refills.

#include "core/findings/checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"
#include "core/trace/queries.h"

namespace shufflescope::checks {

void checkSavedValue(const Inquiry &inquiry)
{
    const Trace &trace = inquiry.trace;
    if (trace.job.reduceJava.isEmpty() || trace.job.value.fields.empty() || trace.failure)
        return;
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer) {
        const auto machine = inquiry.program.newMachine({}, inquiry.cancellation);
        machine->setValueReuse(false);
        const LinesByCall meant = replayReduce(trace, groupsOf(trace, reducer), *machine);
        const LinesByCall written = linesOf(trace, reducer);
        const auto differing = std::mismatch(written.begin(), written.end(), meant.begin());
        if (differing.first == written.end())
            continue;

        const int call = trace.reducers[reducer].calls[differing.first - written.begin()];
        const std::vector<RecordId> &records = trace.calls[call].records;
        const int lastRead = firstStepWhere(trace, [&](const Step &step) {
            return step.phase == Phase::Reduce && step.call == call && step.count == trace.calls[call].read;
        });
        inquiry.findings.list.push_back(
            {Finding::Kind::SavedValueOverwritten,
             Message("Findings", "For the key %1, reduce writes %2. If each value were an object of its own, it would "
                                 "write %3.")
                 .arg(keyText(trace, records.front()))
                 .arg(quoted(*differing.first))
                 .arg(quoted(*differing.second)),
             Message("Findings", "Hadoop has one value object and refills it, so a saved reference always shows the "
                                 "value read last."),
             Message("Findings", "Save the number or the text, such as value.get() or value.toString(), and not the "
                                 "object."),
             records, std::max(0, lastRead), CodePlace::Reduce});
        return;
    }
}

} // namespace shufflescope::checks
