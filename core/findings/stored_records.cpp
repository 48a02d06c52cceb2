#include "core/findings/stored_records.h"

#include "core/findings/checked_run.h"
#include "core/rules/task_rules.h"

namespace shufflescope::checks {

Findings withListedRecords(std::shared_ptr<const Trace> trace, const Cancellation &cancellation,
                           const std::function<Findings(std::shared_ptr<const Trace>)> &examine)
{
    const std::optional<CompiledJob> compiled = trace ? std::optional(CompiledJob(trace->job)) : std::nullopt;
    if (!compiled || !compiled->storesItself())
        return examine(std::move(trace));

    const std::unique_ptr<snippets::Machine> machine = compiled->program->newMachine({}, cancellation);
    const auto listed = std::make_shared<Trace>(*trace);
    const std::optional<Error> unreadable = javaFailureOf([&] {
        for (TracedRecord &record : listed->records) {
            record.key = machine->readBack(record.key, true);
            record.value = machine->readBack(record.value, false);
        }
    });
    Findings findings = examine(unreadable ? nullptr : listed);
    findings.trace = std::move(trace);
    for (Finding &finding : findings.list) {
        for (CitedRecord &cited : finding.records) {
            const bool isWhole = !cited.record.value.empty() || compiled->job.value.fields.empty();
            const auto store = [&] { cited.record.key = machine->store({cited.record.key, cited.record.value}).key; };
            // Without a key, a record is not offered for trying.
            if (cited.record.key.empty() || !isWhole || javaFailureOf(store))
                cited.record.key.clear();
        }
    }
    return findings;
}

} // namespace shufflescope::checks
