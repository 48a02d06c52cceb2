// Whether the keys that belong together reach one reduce call.

#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/trace/queries.h"

#include <algorithm>
#include <map>

namespace shufflescope::checks {
namespace {

/// The fields that settle a key's group, as a sentence lists them.
QString groupFieldNames(const Trace &trace)
{
    QStringList names;
    for (const int field : trace.groupFields)
        names.append(trace.job.key.fields[field].name);
    return names.join(u", ");
}

Message partitionMend(const Trace &trace)
{
    const PartitionSpec &partition = trace.job.partition;
    if (!partition.splitPoints.empty() || partition.autoSplitPoints)
        return Message("Findings", "Move the split points so that each falls between two groups, or partition by the "
                                   "fields that form the group: %1.");
    return Message("Findings", "Let the partitioner read only the fields that form the group: %1.");
}

void reportParted(const Inquiry &inquiry, RecordId last, RecordId intruder, RecordId later)
{
    const Trace &trace = inquiry.trace;
    const int cut = firstStepWhere(
        trace, [&](const Step &step) { return step.kind == StepKind::GroupCompare && step.b == intruder; });
    inquiry.findings.list.push_back(
        {Finding::Kind::GroupNotAdjacent,
         Message("Findings", "%1 and %2 belong to one group, but the sort puts %3 between them.")
             .arg(keyText(trace, last))
             .arg(keyText(trace, later))
             .arg(keyText(trace, intruder)),
         Message("Findings", "Grouping compares only neighbours, so this group gets several reduce calls."),
         Message("Findings", "Sort first by the fields that form the group (%1), and only then by others.")
             .arg(groupFieldNames(trace)),
         {last, later, intruder},
         cut >= 0 ? cut : trace.lastStep(),
         CodePlace::Sort});
}

} // namespace

void checkGroupsMeet(const Inquiry &inquiry, const Classes &groups)
{
    const Trace &trace = inquiry.trace;
    // A partitioner that reads the value parts equal keys on purpose.
    if (!trace.job.partition.java.isEmpty() && inquiry.program.partitionerReadsValue())
        return;

    std::map<int, RecordId> firstOfGroup;
    for (RecordId record = 0; record < std::ssize(trace.records); ++record) {
        const TracedRecord &now = trace.records[record];
        const bool isPlaced = now.line >= 0 && now.partition() >= 0 && now.partition() < trace.job.partition.reducers;
        if (!isPlaced || groups[record] < 0)
            continue;
        const RecordId first = firstOfGroup.try_emplace(groups[record], record).first->second;
        if (trace.records[first].partition() == now.partition())
            continue;
        const int placing =
            firstStepWhere(trace, [&](const Step &step) { return step.kind == StepKind::Place && step.a == record; });
        inquiry.findings.list.push_back(
            {Finding::Kind::GroupSplitAcrossReducers,
             Message("Findings", "%1 and %2 belong to one group, but go to reducers %3 and %4.")
                 .arg(keyText(trace, first))
                 .arg(keyText(trace, record))
                 .arg(trace.records[first].partition())
                 .arg(now.partition()),
             Message("Findings", "Each reducer sees only a part of the group, and calls reduce on that part."),
             partitionMend(trace).arg(groupFieldNames(trace)),
             {first, record},
             std::max(0, placing),
             CodePlace::Partition,
             now.placement.javaLine});
        return;
    }
}

void checkGroupsAreAdjacent(const Inquiry &inquiry, const Classes &groups, const Classes &ranks)
{
    const Trace &trace = inquiry.trace;
    if (trace.job.group.isDefault())
        return;
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer) {
        const std::vector<RecordId> &stream = streamOf(trace, reducer);
        // A combiner that changes keys leaves the stream out of order, which is no fault of the sort.
        if (!std::ranges::is_sorted(stream, {}, [&](RecordId record) { return ranks[record]; }))
            continue;
        std::map<int, size_t> lastOfGroup;
        for (size_t position = 0; position < stream.size(); ++position) {
            const int group = groups[stream[position]];
            if (group < 0)
                continue;
            const size_t last = std::exchange(lastOfGroup.try_emplace(group, position).first->second, position);
            if (last + 1 < position && groups[stream[last + 1]] >= 0) {
                reportParted(inquiry, stream[last], stream[last + 1], stream[position]);
                return;
            }
        }
    }
}

} // namespace shufflescope::checks
