// Whether the keys that belong together reach one reduce call.

#include "core/findings/checks.h"
#include "core/findings/parted_groups.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

namespace shufflescope::checks {
namespace {

QStringList groupFieldNames(const WholeRun &run)
{
    QStringList names;
    for (const int field : run.compiled.keyFieldsRead(CodePlace::Group))
        names.append(run.job.key.fields[field].name);
    return names;
}

Message partitionMend(const PartitionSpec &partition)
{
    if (!partition.splitPoints.empty() || partition.autoSplitPoints)
        return Message("Findings", "Move the split points so that each falls between two groups, or partition by the "
                                   "fields that form the group: %1.");
    return Message("Findings", "Let the partitioner read only the fields that form the group: %1.");
}

bool keepsGroupsWhole(const WholeRun &run, const PartitionSpec &partition)
{
    Job job = run.job;
    job.partition = partition;
    try {
        WholeRun mended(job, nullptr, run.cancellation, run.rowLimit());
        const ReducerInputs *inputs = mended.uncombined();
        return inputs != nullptr && findPartedGroups(mended, *inputs).splitKeys.empty();
    } catch (const Error &error) {
        // Other code may need a class that the partitioner's Java declares.
        if (error.kind != Error::Kind::BadJob && error.kind != Error::Kind::JobFailed)
            throw;
        return false;
    }
}

/// Java may group by a part of a field, such as its first letter. A hash then parts the groups, and ranges may not.
std::optional<PartitionSpec> mendingPartitioner(const WholeRun &run)
{
    const int reducers = run.job.partition.reducers;
    const PartitionSpec hash{reducers, groupFieldNames(run), {}, false, {}};
    const PartitionSpec ranges{reducers, {}, {}, true, {}};
    for (const PartitionSpec &candidate : {hash, ranges}) {
        if (candidate != run.job.partition && keepsGroupsWhole(run, candidate))
            return candidate;
    }
    return std::nullopt;
}

/// Of the groups of these keys, the one that first strays to a second reducer: its first record, and the stray.
std::vector<CitedRecord> citeFirstStray(const WholeRun &run, const std::vector<std::string> &keys)
{
    const TaskRules code = run.newCode();
    std::vector<int> lastPartitions(keys.size(), -1);
    const auto changesReducer = [&](size_t group, const Emission &emission) {
        const int partition = emission.placement.partition;
        if (partition == lastPartitions[group] || code.group.compare(keys[group], emission.record.key) != 0)
            return false;
        lastPartitions[group] = partition;
        return true;
    };
    std::optional<size_t> strayed;
    run.forEachEmitted([&](const Emission &emission) {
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
    return run.cite(2, [&](const Emission &emission) { return changesReducer(*strayed, emission); });
}

void reportSplit(const WholeRun &run, const std::vector<std::string> &keys, Findings &findings)
{
    const std::vector<CitedRecord> records = citeFirstStray(run, keys);
    if (records.size() < 2)
        return;
    const TracedRecord &first = records[0].record;
    const TracedRecord &stray = records[1].record;
    const auto placesStray = [&](const Step &step) {
        return step.kind == StepKind::Place && step.a == records[1].traced;
    };
    const std::optional<PartitionSpec> mending = mendingPartitioner(run);
    const Message mend =
        mending && mending->autoSplitPoints
            ? Message("Findings", "Let the partitioner read only what the grouping comparator compares, "
                                  "or partition by ranges of keys that are cut between groups.")
            : partitionMend(run.job.partition).arg(groupFieldNames(run).join(u", "));
    findings.list.push_back(
        {Finding::Kind::GroupSplitAcrossReducers,
         Message("Findings", "%1 and %2 belong to one group, but go to reducers %3 and %4.")
             .arg(run.keyText(first.key))
             .arg(run.keyText(stray.key))
             .arg(first.partition())
             .arg(stray.partition()),
         Message("Findings", "Each reducer sees only a part of the group, and calls reduce on that part."), mend,
         records, areTraced(records) ? firstStepWhere(*run.trace, placesStray) : std::nullopt, CodePlace::Partition,
         stray.placement.javaLine, false, mending});
}

void reportRepeated(const WholeRun &run, const ReducerInputs &inputs, const RepeatedCall &repeated, Findings &findings)
{
    const TaskRules code = run.newCode();
    CallCursor calls(code, inputs, repeated.reducer);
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
        return step.kind == StepKind::GroupCompare && run.trace->records[step.b].key == intruder;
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

void checkGroups(WholeRun &run, Findings &findings)
{
    const Job &job = run.job;
    // A partitioner that reads the value parts equal keys on purpose.
    const bool readsValue = !job.partition.java.isEmpty() && run.compiled.program->partitionerReadsValue();
    const bool maySplit = job.partition.reducers > 1 && !readsValue;
    const ReducerInputs *inputs = maySplit || !job.group.isDefault() ? run.uncombined() : nullptr;
    if (inputs == nullptr)
        return;
    const auto failure = javaFailureOf([&] {
        const PartedGroups parted = findPartedGroups(run, *inputs);
        if (maySplit && !parted.splitKeys.empty())
            reportSplit(run, parted.splitKeys, findings);
        if (!job.group.isDefault() && parted.repeated)
            reportRepeated(run, *inputs, *parted.repeated, findings);
        if (!parted.sampleSize)
            return;
        findings.restsOnSample = true;
        findings.notes.push_back(Message("Findings", "The grouping comparator gives no order. If it joins keys that "
                                                     "differ, a group that has come apart is sure to be found only "
                                                     "within a sample of %1 keys.")
                                     .arg(*parted.sampleSize));
    });
    if (failure && !findings.failure) {
        findings.notes.push_back(
            Message("Findings", "The groups were not checked, since a comparator fails: %1").arg(failure->message));
    }
}

} // namespace shufflescope::checks
