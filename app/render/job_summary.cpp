#include "app/render/job_summary.h"

#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"

#include <QDir>

namespace shufflescope {
namespace {

Message classWithFields(const QString &name, QStringList fields)
{
    fields.removeAll(QString());
    return Message::verbatim(fields.isEmpty() ? name : name + u" ("_s + fields.join(u", ") + u')');
}

Message describeInput(const Trace &trace)
{
    QStringList names;
    for (const QString &file : trace.inputFiles)
        names += QFileInfo(file).fileName();
    names.removeAll(QString());
    if (trace.placeInChain > 0 && trace.chain[trace.placeInChain].readsPrevious)
        return Message("Summary", "the output of job %1").arg(trace.placeInChain);
    return names.isEmpty() ? Message("Summary", "the job’s own rows") : Message::verbatim(names.join(u", "));
}

Message describeMappers(const Trace &trace)
{
    if (!trace.job.project)
        return trace.job.mapJava.isEmpty() ? Message("Summary", "each field takes the column of its name")
                                           : Message("Summary", "Java code");
    QStringList names;
    for (const CodePart &mapper : trace.outline.mappers)
        names += mapper.name;
    names.removeDuplicates();
    return Message::verbatim(names.join(u", "));
}

} // namespace

QString titleOfJobAt(const QString &path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QString name = file.isDir() ? file.fileName() : file.completeBaseName();
    return name == u"job" || name == u"src" ? file.dir().dirName() : name;
}

Message describeKey(const Trace &trace)
{
    return classWithFields(trace.outline.keyClass,
                           trace.records.empty() ? trace.outline.keyFields : trace.records.front().keyNames);
}

Message describeValue(const Trace &trace)
{
    return classWithFields(trace.outline.valueClass,
                           trace.records.empty() ? trace.outline.valueFields : trace.records.front().valueNames);
}

Message describePartitioner(const Trace &trace)
{
    const JobOutline &outline = trace.outline;
    if (trace.plan.reducers == 1)
        return Message("Summary", "not called: all records go to P0");
    if (outline.partitionsByHash) {
        QStringList fields;
        for (const int field : outline.partitioner.fieldsRead)
            fields += outline.keyFields.value(field);
        fields.removeAll(QString());
        return Message::verbatim(u"(hash(%1) & 0x7fffffff) % %2"_s.arg(fields.isEmpty() ? Message("Scene", "key").text()
                                                                                        : fields.join(u", "),
                                                                       QString::number(trace.plan.reducers)));
    }
    if (outline.partitioner.exists() && outline.splitPointFields.empty())
        return describeCode(outline.partitioner);
    QStringList points;
    for (const QStringList &point : outline.splitPointFields)
        points += tupleText(point);
    return points.isEmpty() ? Message("Summary", "by ranges of keys, with no split point: all records go to P0")
                            : Message("Summary", "by ranges of keys, with the split points %1").arg(points.join(u"; "));
}

Message describeComparator(const Trace &trace, const CodePart &comparator)
{
    Message terms;
    for (const auto &[field, descending] : comparator.rule) {
        const Message direction =
            descending ? Message("CloseUp", "%1, descending") : Message("CloseUp", "%1, ascending");
        const Message term = direction.arg(trace.outline.keyFields.value(field));
        const Message both = Message("Summary", "%1; then %2");
        terms = terms.isEmpty() ? term : both.arg(terms).arg(term);
    }
    if (!terms.isEmpty())
        return terms;
    if (comparator.source.isEmpty() && comparator.name.endsWith(u"DecreasingComparator"))
        return Message("Summary", "%1 (the key, descending)").arg(comparator.name);
    const bool isKeysOwn =
        comparator.name == trace.outline.keyClass || comparator.name == trace.outline.keyClass + u".Comparator"_s;
    if (comparator.source.isEmpty() && isKeysOwn)
        return Message("Summary", "%1 (the key, ascending)").arg(comparator.name);
    // A key class may register a comparator, which then takes the place of its compareTo().
    const bool isCompareTo = comparator.name == trace.outline.keyClass && !comparator.source.contains(u".define(");
    return isCompareTo ? Message::verbatim(comparator.name + u".compareTo()"_s) : describeCode(comparator);
}

Message describeGrouping(const Trace &trace)
{
    const CodePart &group = trace.outline.group;
    if (!group.exists())
        return Message("Summary", "none (the sort comparator decides)");
    QStringList fields;
    for (const OrderTerm &term : group.rule)
        fields += trace.outline.keyFields.value(term.field);
    return fields.isEmpty() ? describeComparator(trace, group)
                            : Message("Summary", "keys that are equal in these fields: %1").arg(fields.join(u", "));
}

Message describeCode(const CodePart &part)
{
    if (part.name.isEmpty() && !part.source.isEmpty())
        return Message("Summary", "Java code");
    if (!part.source.isEmpty())
        return Message::verbatim(part.name);
    if (part.name.isEmpty() || part.name == u"Reducer" || part.name == u"IdentityReducer")
        return Message("Summary", "no code: every key and value is written as it comes");
    if (part.name.endsWith(u"SumReducer"))
        return Message("Summary", "%1: writes the key and the sum of its values").arg(part.name);
    return Message("Summary", "Hadoop’s own class %1").arg(part.name);
}

std::vector<Setting> settingsOf(const Trace &trace)
{
    const JobOutline &outline = trace.outline;
    std::vector<Setting> settings = {
        {Message("Summary", "Input"), describeInput(trace)},
        {Message("Summary", "Tasks"),
         Message("Summary", "MapTasks: %1, ReduceTasks: %2").arg(trace.maps.size()).arg(trace.plan.reducers)},
        {Message("Summary", "Mapper"), describeMappers(trace)}};
    if (trace.plan.reducers == 0)
        return settings;
    const ShuffleSpec &shuffle = trace.plan.shuffle;
    const Message none = Message("Summary", "none");
    const std::vector<Setting> rest = {
        {Message("Summary", "Key"), describeKey(trace)},
        {Message("Summary", "Value"), describeValue(trace)},
        {Message("Summary", "Partitioner"), describePartitioner(trace)},
        {Message("Summary", "Buffer"), Message("Summary", "%1, which spills at %2; the merge factor is %3")
                                           .arg(byteSize(shuffle.bufferBytes))
                                           .arg(QString::number(100 * shuffle.spillPercent, 'g', 4) + u'%')
                                           .arg(shuffle.mergeFactor)},
        {Message("Summary", "Sort comparator"), describeComparator(trace, outline.sort)},
        {Message("Summary", "Combiner"), outline.combiner.exists() ? describeCode(outline.combiner) : none},
        {Message("Summary", "Grouping comparator"), describeGrouping(trace)},
        {Message("Summary", "Reducer"), describeCode(outline.reducer)}};
    settings.insert(settings.end(), rest.begin(), rest.end());
    return settings;
}

} // namespace shufflescope
