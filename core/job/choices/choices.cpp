#include "core/job/choices/offers.h"

#include <algorithm>

namespace shufflescope {
namespace {

QStringList fieldsOf(const std::vector<RuleTerm> &rule)
{
    QStringList fields;
    for (const RuleTerm &term : rule)
        fields += term.field;
    return fields;
}

bool agreeIn(const Job &a, const Job &b, CodePlace place)
{
    if (a.java(place).simplified() != b.java(place).simplified())
        return false;
    switch (place) {
    case CodePlace::Map:
        return a.key == b.key && a.value == b.value;
    case CodePlace::Sort:
        return a.sortRule() == b.sortRule();
    case CodePlace::Group:
        return fieldsOf(a.group.by) == fieldsOf(b.group.by);
    case CodePlace::Partition:
        return a.partition == b.partition;
    default:
        return true;
    }
}

std::vector<OfferedChoice> choicesIn(const Job &job, CodePlace place)
{
    switch (place) {
    case CodePlace::Map:
        return mapChoices(job);
    case CodePlace::Partition:
        return partitionChoices(job);
    case CodePlace::Sort:
        return sortChoices(job);
    case CodePlace::Combine:
        return combineChoices(job);
    case CodePlace::Group:
        return groupChoices(job);
    case CodePlace::Reduce:
        break;
    }
    return reduceChoices(job);
}

/// Gives `edited` the ready combiner or reducer that `before` has, or the plainest if that needs fields that are gone.
void carryChoice(const Job &before, Job &edited, CodePlace place)
{
    const std::vector<OfferedChoice> earlier = offeredChoices(before, place);
    const auto had = std::find_if(earlier.begin(), earlier.end(), [](const OfferedChoice &c) { return c.isCurrent; });
    if (had == earlier.end())
        return;
    const std::vector<OfferedChoice> offered = choicesIn(edited, place);
    auto same = std::ranges::find(offered, had->id, &OfferedChoice::id);
    if (same == offered.end())
        same = std::ranges::find(offered, QString(had->id).remove(byToString), &OfferedChoice::id);
    // With the fields as they were, the code still runs, and it is not for this edit to pick other code.
    if (same == offered.end() && edited.key == before.key && edited.value == before.value)
        return;
    const Job &chosen = (same == offered.end() ? offered.front() : *same).job;
    if (chosen.java(place) != had->job.java(place))
        edited.setJava(place, chosen.java(place));
    // Headings of the user's own stay for as long as the columns under them do.
    if (place == CodePlace::Reduce && chosen.outputColumns != had->job.outputColumns)
        edited.outputColumns = chosen.outputColumns;
}

} // namespace

std::vector<OfferedChoice> offeredChoices(const Job &job, CodePlace place)
{
    std::vector<OfferedChoice> choices = choicesIn(job, place);
    for (OfferedChoice &choice : choices) {
        choice.isCurrent = agreeIn(choice.job, job, place);
        if (!choice.isCurrent && (place == CodePlace::Sort || place == CodePlace::Group))
            choice.job = withDependentsUpdated(job, choice.job);
    }
    return choices;
}

QString currentChoice(const Job &job, CodePlace place)
{
    const std::vector<OfferedChoice> choices = offeredChoices(job, place);
    const auto current = std::ranges::find(choices, true, &OfferedChoice::isCurrent);
    return current == choices.end() ? QString() : current->id;
}

Job withChoice(const Job &job, CodePlace place, const QString &id)
{
    for (const OfferedChoice &choice : offeredChoices(job, place)) {
        if (choice.id == id)
            return choice.job;
    }
    return job;
}

QStringList groupingFields(const Job &job)
{
    if (!job.group.isDefault())
        return fieldsOf(job.group.by);
    return job.sort.java.isEmpty() ? fieldsOf(job.sortRule()) : QStringList();
}

Job withReducerCount(Job job, int reducers)
{
    PartitionSpec &partition = job.partition;
    if (!partition.splitPoints.empty() && std::ssize(partition.splitPoints) != reducers - 1) {
        partition.splitPoints.clear();
        partition.autoSplitPoints = true;
    }
    partition.reducers = reducers;
    if (reducers > 1 && partition == PartitionSpec{reducers, {}, {}, false, {}}) {
        partition.by = groupingFields(job);
        partition.autoSplitPoints = partition.by.isEmpty();
    }
    return job;
}

Job withFields(const Job &job, Shape key, Shape value)
{
    Job edited = job;
    edited.key = std::move(key);
    edited.value = std::move(value);
    const auto isGone = [&](const QString &field) { return edited.key.indexOf(field) < 0; };
    std::erase_if(edited.sort.by, [&](const RuleTerm &term) { return isGone(term.field); });
    std::erase_if(edited.group.by, [&](const RuleTerm &term) { return isGone(term.field); });
    edited.partition.by.removeIf(isGone);
    if (!edited.partition.splitPoints.empty() && edited.key.fields != job.key.fields) {
        edited.partition.splitPoints.clear();
        edited.partition.autoSplitPoints = true;
    }
    // A field that is new to the key must count in the sort, or keys that differ in it would be taken for the same.
    for (const Field &field : edited.key.fields) {
        if (!edited.sort.by.empty() && job.key.indexOf(field.name) < 0)
            edited.sort.by.push_back({field.name});
    }
    // A partitioner whose fields are all gone has to be replaced.
    return withReducerCount(withDependentsUpdated(job, std::move(edited)), job.partition.reducers);
}

Job withDependentsUpdated(const Job &before, Job edited)
{
    carryChoice(before, edited, CodePlace::Combine);
    carryChoice(before, edited, CodePlace::Reduce);
    return edited;
}

Field fieldFor(const Column &column, bool standsAlone)
{
    for (const FieldType type : allFieldTypes()) {
        if (scalarTypeOf(type) == column.type && isWritable(type) == standsAlone)
            return {column.name, type};
    }
    return {column.name};
}

} // namespace shufflescope
