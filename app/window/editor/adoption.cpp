#include "app/window/editor/adoption.h"

#include "app/window/editor/field_sources.h"
#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/choices.h"
#include "core/job/names.h"
#include "core/job/validation.h"
#include "core/rules/run_job.h"
#include "core/snippets/paste_summary.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qint64 rowsTried = 500;

/// Whether a parameter of this type takes any key or value.
bool isGeneral(const QString &type)
{
    return type.size() == 1 || type == u"Object" || type == u"Writable" || type == u"WritableComparable";
}

std::optional<Shape> keyWantedBy(const Job &job, const snippets::PasteSummary &pasted)
{
    if (!pasted.className.isEmpty())
        return pasted.keyShape;
    const QString type = pasted.parameterTypes.value(0);
    if (type.isEmpty() || isGeneral(type) || fieldTypeNamed(type))
        return std::nullopt;
    return Shape{job.key.fields, type};
}

std::optional<Shape> valueWantedBy(const Job &job, const snippets::PasteSummary &pasted)
{
    const QStringList &types = pasted.parameterTypes;
    if (types.size() != 3 || (types[0] != job.keyClass() && !isGeneral(types[0])) || isGeneral(types[1]) ||
        types[1] == job.valueClass())
        return std::nullopt;
    if (types[1] == u"NullWritable")
        return Shape();
    if (const auto type = fieldTypeNamed(types[1]); type && isWritable(*type))
        return Shape{{{job.value.fields.size() == 1 ? job.value.fields.front().name : u"value"_s, *type}}};
    if (job.value.isBean() && !fieldTypeNamed(types[1]))
        return Shape{job.value.fields, types[1]};
    return std::nullopt;
}

bool failsIn(const std::vector<Error> &errors, CodePlace place)
{
    return std::ranges::any_of(errors, [place](const Error &error) { return error.location.place == place; });
}

/// What code that was written for `before` must say in `after`.
QHash<QString, QString> newWords(const Job &before, const Job &after, const QHash<QString, QString> &keyNames)
{
    QHash<QString, QString> words;
    if (before.key.isBean())
        words.insert(before.keyClass(), after.keyClass());
    if (!after.value.fields.empty())
        words.insert(before.valueClass(), after.valueClass());
    for (auto name = keyNames.begin(); name != keyNames.end(); ++name) {
        words.insert(u'.' + name.key(), u'.' + name.value());
        words.insert(u'.' + getterName(name.key()), u'.' + getterName(name.value()));
    }
    return words;
}

/// Gives a job with several reducers a partitioner, if it has lost its own.
void keepPartitioner(Job &job)
{
    PartitionSpec &spec = job.partition;
    if (spec.reducers == 1 || !spec.by.isEmpty() || !spec.java.isEmpty() || spec.autoSplitPoints ||
        !spec.splitPoints.empty())
        return;
    spec.by += job.group.by.empty() ? job.key.fields.front().name : job.group.by.front().field;
}

void renameInRules(Job &job, const QHash<QString, QString> &keyNames, bool keyFieldsChange)
{
    for (std::vector<RuleTerm> *rule : {&job.sort.by, &job.group.by}) {
        std::erase_if(*rule, [&](const RuleTerm &term) { return !keyNames.contains(term.field); });
        for (RuleTerm &term : *rule)
            term.field = keyNames[term.field];
    }
    for (QString &field : job.partition.by)
        field = keyNames.value(field);
    job.partition.by.removeAll(QString());
    if (keyFieldsChange && !job.partition.splitPoints.empty()) {
        job.partition.splitPoints.clear();
        job.partition.autoSplitPoints = true;
    }
    keepPartitioner(job);
}

std::vector<Message> notesOn(const Job &before, const FieldSources &filled)
{
    QStringList lost = currentChoice(before, CodePlace::Partition) == u"hash" ? QStringList() : before.partition.by;
    for (const RuleTerm &term : before.group.by)
        lost += term.field;
    lost.removeIf([&](const QString &field) { return filled.keyNames.contains(field); });
    lost.removeDuplicates();

    std::vector<Message> notes;
    if (!filled.unfilled.isEmpty()) {
        notes.push_back(Message("Editor", "The data has nothing for %1 under that name. In the map code, replace each "
                                          "%2… with the value that belongs there.")
                            .arg(filled.unfilled.join(u", "))
                            .arg(gapMark));
    }
    if (!filled.narrowed.isEmpty()) {
        notes.push_back(Message("Editor", "The type of %1 is narrower than that of the data, so the cast in the map "
                                          "code can lose digits.")
                            .arg(filled.narrowed.join(u", ")));
    }
    if (!lost.isEmpty()) {
        notes.push_back(Message("Editor", "The new key has no field %1. Choose the partitioner and the grouping again.")
                            .arg(lost.join(u", ")));
    }
    return notes;
}

/// Writes a ready choice anew for the new classes, which may bring their own hashCode() and toString().
void renewChoice(const Job &before, Job &job, CodePlace place)
{
    const bool hashesWholeKey = place == CodePlace::Partition && currentChoice(before, place) == u"hash";
    if (!hashesWholeKey && (place == CodePlace::Partition || before.java(place).isEmpty()))
        return;
    if (const Job renewed = withChoice(job, place, currentChoice(before, place));
        renewed.java(place) != job.java(place))
        job = renewed;
}

AdoptedJob adopt(const Job &before, const RecordShapes &shapes, CodePlace pastedAt, bool mayParse)
{
    const FieldSources filled = refill(before, shapes, mayParse);
    AdoptedJob adoption{before, {}};
    Job &job = adoption.job;
    job.key = shapes.key;
    job.value = shapes.value;
    job.mapJava = filled.mapJava;
    if (job.key.fields.size() != before.key.fields.size() || job.value.fields.size() != before.value.fields.size())
        job.outputColumns.clear();
    renameInRules(job, filled.keyNames, job.key.fields != before.key.fields);
    adoption.notes = notesOn(before, filled);

    // Code that was wrong before may well be meant for the new key, so only code that worked is touched.
    Job without = before;
    without.setJava(pastedAt, {});
    keepPartitioner(without);
    const std::vector<Error> errorsBefore = javaErrorsOf(without);
    const QHash<QString, QString> words = newWords(before, job, filled.keyNames);
    for (const CodePlace place : {CodePlace::Partition, CodePlace::Combine, CodePlace::Group, CodePlace::Reduce}) {
        if (place != pastedAt)
            renewChoice(without, job, place);
        if (place == pastedAt || job.java(place).isEmpty() || failsIn(errorsBefore, place) ||
            !failsIn(javaErrorsOf(job), place))
            continue;
        job.setJava(place, java::withNamesReplaced(job.java(place), words));
        if (!failsIn(javaErrorsOf(job), place))
            continue;
        job.setJava(place, {});
        keepPartitioner(job);
        adoption.notes.push_back(
            Message("Editor", "The Java of %1 no longer fitted and was removed. Undo brings it back.")
                .arg(nameOf(place)));
    }
    return adoption;
}

bool mapFails(const Job &job, const Cancellation &cancellation)
{
    // Only the map is in question, and other code may still wait for its own mending.
    Job bare;
    bare.input = job.input;
    bare.key = job.key;
    bare.value = job.value;
    // For this trial a gap gets any value, so that the other fields can be tried.
    QHash<QString, QString> fillers;
    for (const Shape *shape : {&job.key, &job.value}) {
        for (const Field &field : shape->fields)
            fillers.insert(gapMark + field.name, scalarTypeOf(field.type) == ScalarType::String ? uR"("")"_s : u"0"_s);
    }
    bare.mapJava = java::withNamesReplaced(job.mapJava, fillers);
    try {
        runJob(bare, {.rowLimit = rowsTried, .cancellation = cancellation});
        return false;
    } catch (const Error &error) {
        return error.kind == Error::Kind::JobFailed;
    }
}

} // namespace

std::vector<Error> javaErrorsOf(const Job &job)
{
    return findJobProblem(job) ? std::vector<Error>() : snippets::diagnose(job);
}

std::optional<RecordShapes> shapesWantedBy(const Job &job, CodePlace place)
{
    if (place != CodePlace::Sort && place != CodePlace::Partition)
        return std::nullopt;
    const auto pasted = snippets::summarisePaste(job.java(place), place);
    if (!pasted)
        return std::nullopt;
    if (place == CodePlace::Partition) {
        const std::optional<Shape> value = valueWantedBy(job, *pasted);
        return value ? std::optional(RecordShapes{job.key, *value}) : std::nullopt;
    }
    const std::optional<Shape> key = pasted->role == snippets::Role::Key ? keyWantedBy(job, *pasted) : std::nullopt;
    if (!key || key->fields.empty() || (key->fields == job.key.fields && key->className == job.keyClass()))
        return std::nullopt;
    return RecordShapes{*key, job.value};
}

AdoptedJob adoptShapes(const Job &job, CodePlace place, const Cancellation &cancellation)
{
    RecordShapes shapes = shapesWantedBy(job, place).value_or(RecordShapes{job.key, job.value});
    // A partitioner that was pasted before its key class has waited with its wish.
    Job rekeyed = job;
    rekeyed.key = shapes.key;
    shapes = shapesWantedBy(rekeyed, CodePlace::Partition).value_or(shapes);

    const AdoptedJob parsing = adopt(job, shapes, place, true);
    return mapFails(parsing.job, cancellation) ? adopt(job, shapes, place, false) : parsing;
}

} // namespace shufflescope
