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

std::optional<OfferedChoice> chosenIn(const Job &job, CodePlace place)
{
    const std::vector<OfferedChoice> choices = offeredChoices(job, place);
    const auto current = std::ranges::find(choices, true, &OfferedChoice::isCurrent);
    return current == choices.end() ? std::nullopt : std::optional(*current);
}

/// A combiner folds the values of keys that tie in the sort. That leaves the same fold of a value field as it was, and
/// the extremes of a key field that the sort reads.
bool survivesCombiner(const Job &job, const QString &reducerId, const QString &combinerId)
{
    const QString fold = reducerId.section(u' ', 0, 0);
    const QString field = reducerId.section(u' ', 1);
    if (job.value.indexOf(field) >= 0)
        return fold == combinerId;
    return (fold == u"max" || fold == u"min") && (!job.sort.java.isEmpty() || fieldsOf(job.sortRule()).contains(field));
}

/// Gives `edited` the ready combiner or reducer that `before` has, or the plainest if that needs fields that are gone.
void carryChoice(const Job &before, Job &edited, CodePlace place)
{
    const std::optional<OfferedChoice> had = chosenIn(before, place);
    if (!had)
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
    const std::optional<OfferedChoice> current = chosenIn(job, place);
    return current ? current->id : QString();
}

Job withChoice(const Job &job, CodePlace place, const QString &id)
{
    for (const OfferedChoice &choice : offeredChoices(job, place)) {
        if (choice.id == id)
            return choice.job;
    }
    return job;
}

std::optional<Message> findChoiceConflict(const Job &job)
{
    if (job.combineJava.trimmed().isEmpty())
        return std::nullopt;
    const std::optional<OfferedChoice> combiner = chosenIn(job, CodePlace::Combine);
    const std::optional<OfferedChoice> reducer = combiner ? chosenIn(job, CodePlace::Reduce) : std::nullopt;
    if (!combiner || !reducer || survivesCombiner(job, reducer->id, combiner->id))
        return std::nullopt;
    return Message("Choices", "The combiner “%1” folds several records into one, so the reducer “%2” would give a "
                              "wrong answer. Remove the combiner, or let the reducer compute the same. To watch it go "
                              "wrong, add a comment to the combiner's Java, which makes it your own code.")
        .arg(combiner->title)
        .arg(reducer->title);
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
    edited = withDependentsUpdated(job, std::move(edited));
    if (findChoiceConflict(edited))
        edited.combineJava.clear();
    // A partitioner whose fields are all gone has to be replaced.
    return withReducerCount(std::move(edited), job.partition.reducers);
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
