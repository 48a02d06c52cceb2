#include "core/rules/outline.h"

#include "core/job/names.h"
#include "core/record/field_text.h"

namespace shufflescope {
namespace {

std::vector<NamedField> namedFields(const Shape &shape, Bytes serialised)
{
    if (serialised.empty())
        return {};
    const QStringList texts = fieldTexts(shape, serialised);
    std::vector<NamedField> fields;
    fields.reserve(shape.fields.size());
    for (const Field &field : shape.fields)
        fields.push_back({field.name, texts[std::ssize(fields)], scalarTypeOf(field.type) != ScalarType::String});
    return fields;
}

CodePart comparatorAt(const CompiledJob &compiled, CodePlace place)
{
    const Job &job = compiled.job;
    if (place == CodePlace::Group && job.group.isDefault())
        return {};
    CodePart part = {.source = job.java(place), .fieldsRead = compiled.keyFieldsRead(place)};
    if (part.source.isEmpty()) {
        for (const RuleTerm &term : place == CodePlace::Sort ? job.sortRule() : job.group.by)
            part.rule.push_back({job.key.indexOf(term.field), term.descending});
    }
    return part;
}

} // namespace

CodePart snippetAt(const CompiledJob &compiled, CodePlace place)
{
    return {.source = compiled.job.java(place), .line = compiled.program ? compiled.program->firstLineOf(place) : 0};
}

JobOutline outlineOf(const CompiledJob &compiled, const std::vector<std::string> &splitPoints)
{
    const Job &job = compiled.job;
    JobOutline outline = {.keyClass = job.keyClass(),
                          .valueClass = job.valueClass(),
                          .keyFields = namesOf(job.key.fields),
                          .valueFields = namesOf(job.value.fields),
                          .partitioner = snippetAt(compiled, CodePlace::Partition),
                          .partitionsByHash = !job.partition.by.isEmpty(),
                          .splitPoints = splitPoints,
                          .sort = comparatorAt(compiled, CodePlace::Sort),
                          .combiner = snippetAt(compiled, CodePlace::Combine),
                          .group = comparatorAt(compiled, CodePlace::Group),
                          .reducer = snippetAt(compiled, CodePlace::Reduce)};
    for (const QString &field : job.partition.by)
        outline.partitioner.fieldsRead.push_back(job.key.indexOf(field));
    for (const std::string &point : splitPoints)
        outline.splitPointFields.push_back(fieldTexts(job.key, point));
    return outline;
}

JobPlan planOf(const CompiledJob &compiled)
{
    const Job &job = compiled.job;
    return {.splits = {},
            .reducers = job.partition.reducers,
            .shuffle = job.shuffle,
            .combines = !job.combineJava.isEmpty(),
            .isPure = compiled.isPure()};
}

RecordFields fieldsOf(const Job &job, RecordView record)
{
    return {namedFields(job.key, record.key), namedFields(job.value, record.value)};
}

} // namespace shufflescope
