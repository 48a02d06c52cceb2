// Whether the keys that belong together reach one reduce call.

#include "core/findings/checks.h"
#include "core/findings/parted_groups.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

namespace shufflescope::checks {
namespace {

Message partitionMend(const CheckedRun &run)
{
    if (!run.outline().splitPoints.empty())
        return Message("Findings", "Move the split points so that each falls between two groups, or partition by the "
                                   "fields that form the group: %1.");
    // One field may hold both what forms the group and what does not.
    if (run.keys().fields().size() == 1 && run.outline().group.exists() && !run.tellingFields(CodePlace::Group))
        return Message("Findings", "Write a partitioner that reads only what the grouping comparator compares.");
    return Message("Findings", "Let the partitioner read only the fields that form the group: %1.");
}

/// Of the groups of these keys, the one that first strays to a second reducer: its first record, and the stray.
std::vector<CitedRecord> citeFirstStray(const CheckedRun &run, const std::vector<std::string> &keys)
{
    const auto order = run.newOrder(CodePlace::Group);
    std::vector<int> lastPartitions(keys.size(), -1);
    const auto changesReducer = [&](size_t group, const Emitted &emission) {
        const int partition = emission.placement.partition;
        if (partition == lastPartitions[group] || order->compare(keys[group], emission.record.key) != 0)
            return false;
        lastPartitions[group] = partition;
        return true;
    };
    std::optional<size_t> strayed;
    run.forEachEmitted([&](const Emitted &emission) {
        for (size_t group = 0; group < keys.size() && !strayed; ++group) {
            const bool hasBegun = lastPartitions[group] >= 0;
            if (changesReducer(group, emission) && hasBegun)
                strayed = group;
        }
        return !strayed;
    });
    if (!strayed)
        return {};
    lastPartitions[*strayed] = -1;
    return run.cite(2, [&](const Emitted &emission) { return changesReducer(*strayed, emission); });
}

void reportSplit(const CheckedRun &run, const std::vector<std::string> &keys, Findings &findings)
{
    const std::vector<CitedRecord> records = citeFirstStray(run, keys);
    if (records.size() < 2)
        return;
    const TracedRecord &first = records[0].record;
    const TracedRecord &stray = records[1].record;
    if (run.partsOnPurpose({first.key, first.value}, {stray.key, stray.value}))
        return;
    const auto placesStray = [&](const Step &step) {
        return step.kind() == StepKind::Place && step.record() == records[1].traced;
    };
    const std::optional<PartitionSpec> mending = run.mendingPartitioner();
    const Message mend =
        mending && mending->autoSplitPoints
            ? Message("Findings", "Let the partitioner read only what the grouping comparator compares, "
                                  "or partition by ranges of keys that are cut between groups.")
            : partitionMend(run).arg(groupFieldNames(run).join(u", "));
    findings.list.push_back(
        {Finding::Kind::GroupSplitAcrossReducers,
         Message("Findings", "%1 and %2 belong to one group, but go to ReduceTask %3 and ReduceTask %4.")
             .arg(run.keyText(first.key))
             .arg(run.keyText(stray.key))
             .arg(first.partition())
             .arg(stray.partition()),
         Message("Findings", "Each ReduceTask sees only a part of the group, and calls reduce on that part."), mend,
         records, areTraced(records) ? firstStepWhere(*run.trace, placesStray) : std::nullopt, CodePlace::Partition,
         stray.placement.javaLine, false, mending});
}

void reportRepeated(const CheckedRun &run, const ReducerInputs &inputs, const RepeatedCall &repeated,
                    Findings &findings)
{
    CallCursor calls(run, inputs, repeated.reducer);
    calls.advanceTo(repeated.earlier);
    while (calls.group().hasNext())
        calls.group().next();
    const std::string last(calls.group().current().key);
    calls.advance();
    const std::string intruder(calls.group().current().key);
    calls.advanceTo(repeated.later);
    const std::string later(calls.group().current().key);

    const std::vector<CitedRecord> records = run.citeKeys({last, later, intruder});
    const auto meetsIntruder = [&](const Step &step) {
        return step.kind() == StepKind::GroupCompare && run.trace->records[step.other()].key == intruder;
    };
    findings.list.push_back(
        {Finding::Kind::GroupNotAdjacent,
         Message("Findings", "%1 and %2 belong to one group, but the sort puts %3 between them.")
             .arg(run.keyText(last))
             .arg(run.keyText(later))
             .arg(run.keyText(intruder)),
         Message("Findings", "Grouping compares only neighbours, so this group gets several reduce calls."),
         Message("Findings", "Sort first by the fields that form the group (%1), and only then by others.")
             .arg(groupFieldNames(run).join(u", ")),
         records,
         areTraced(records) ? firstStepWhere(*run.trace, meetsIntruder).value_or(run.trace->lastStep())
                            : std::optional<int>(),
         CodePlace::Sort});
}

} // namespace

void checkGroups(CheckedRun &run, Findings &findings)
{
    const bool hasComparator = run.outline().group.exists();
    const bool maySplit = run.reducers() > 1;
    const ReducerInputs *inputs = maySplit || hasComparator ? run.uncombined() : nullptr;
    if (inputs == nullptr)
        return;
    const auto failure = javaFailureOf([&] {
        const PartedGroups parted = findPartedGroups(run, *inputs);
        if (maySplit && !parted.splitKeys.empty())
            reportSplit(run, parted.splitKeys, findings);
        if (hasComparator && parted.repeated)
            reportRepeated(run, *inputs, *parted.repeated, findings);
        if (!parted.sampleSize)
            return;
        findings.restsOnSample = true;
        findings.notes.push_back(
            Message("Findings", "The grouping comparator gives no order. If it joins keys that differ, a split group "
                                "is sure to be found only within a sample of %1 keys.")
                .arg(*parted.sampleSize));
    });
    if (failure && !findings.failure) {
        findings.notes.push_back(
            Message("Findings", "The groups were not checked, since a comparator fails: %1").arg(failure->message));
    }
}

} // namespace shufflescope::checks
