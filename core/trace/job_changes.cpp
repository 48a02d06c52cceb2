// The part of comparison.h that says what changed in the job.

#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/trace/comparison.h"

#include <QFileInfo>
#include <QVariant>

#include <algorithm>

namespace shufflescope {
namespace {

/// The lines of `text` that lie between what it shares with `other` at the start and at the end.
Message differingLines(const QString &text, const QString &other)
{
    constexpr qsizetype mostLines = 4;
    QStringList lines = text.trimmed().split(u'\n');
    QStringList others = other.trimmed().split(u'\n');
    while (!lines.isEmpty() && !others.isEmpty() && lines.first() == others.first()) {
        lines.removeFirst();
        others.removeFirst();
    }
    while (!lines.isEmpty() && !others.isEmpty() && lines.last() == others.last()) {
        lines.removeLast();
        others.removeLast();
    }
    for (QString &line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    if (lines.isEmpty())
        return Message("Comparison", "(no such lines)");
    return Message::verbatim(lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? u" …"_s : QString()));
}

template <typename Item, typename Describe> QString listOf(const std::vector<Item> &items, Describe describe)
{
    QStringList texts;
    for (const Item &item : items)
        texts += describe(item);
    return texts.join(u", ");
}

Message describe(const std::vector<RuleTerm> &rule)
{
    Message list;
    for (const RuleTerm &term : rule) {
        const Message next =
            term.descending ? Message("Comparison", "%1 descending").arg(term.field) : Message::verbatim(term.field);
        list = list.isEmpty() ? next : Message("Comparison", "%1, %2").arg(list).arg(next);
    }
    return list;
}

Message describe(const Shape &shape, const QString &typeName)
{
    const QString fields =
        listOf(shape.fields, [](const Field &field) { return field.name + u": "_s + nameOf(field.type); });
    return Message::verbatim(shape.isBean() ? u"%1 (%2)"_s.arg(typeName, fields) : shape.isBare() ? fields : typeName);
}

QString describe(const KeyLiteral &key)
{
    QStringList fields;
    for (const auto &field : key)
        fields += QVariant::fromStdVariant(field).toString();
    return tupleText(fields);
}

Message describe(const PartitionSpec &spec)
{
    if (!spec.by.isEmpty())
        return Message("Comparison", "hash of %1").arg(spec.by.join(u", "));
    if (spec.autoSplitPoints)
        return Message("Comparison", "ranges from a sample");
    if (spec.splitPoints.empty())
        return Message("Comparison", "none");
    return Message("Comparison", "ranges cut at %1").arg(listOf(spec.splitPoints, [](const KeyLiteral &key) {
        return describe(key);
    }));
}

/// What is at work in a place; `other` is the job that it is set against.
Message describe(const Job &job, CodePlace place, const Job &other)
{
    if (!job.java(place).isEmpty()) {
        return job.java(place).count(u'\n') > 4 && other.java(place).isEmpty()
                   ? Message::verbatim(u"Java"_s)
                   : differingLines(job.java(place), other.java(place));
    }
    switch (place) {
    case CodePlace::Map:
        return Message("Comparison", "each field takes its column");
    case CodePlace::Partition:
        return describe(job.partition);
    case CodePlace::Sort:
        return describe(job.sortRule());
    case CodePlace::Combine:
        return Message("Comparison", "none");
    case CodePlace::Group:
        return job.group.isDefault() ? Message("Comparison", "the sort comparator") : describe(job.group.by);
    case CodePlace::Reduce:
        break;
    }
    return Message("Comparison", "every record");
}

Message describeData(const InputSpec &input, const InputSpec &other)
{
    if (input.text)
        return differingLines(*input.text, other.text.value_or(QString()));
    QStringList names;
    for (const QString &file : input.files)
        names += QFileInfo(file).fileName();
    return Message::verbatim(names.join(u", "));
}

Message describeColumns(const InputSpec &input)
{
    if (input.columns.empty())
        return Message("Comparison", "none");
    return Message::verbatim(
        listOf(input.columns, [](const Column &column) { return column.name + u": "_s + nameOf(column.type); }));
}

Message describeRowSettings(const InputSpec &input)
{
    const Message automatic = Message("Comparison", "automatic");
    return Message("Comparison", "title rows: %1, decimal mark: %2, totals: %3")
        .arg(input.titleRows ? Message::verbatim(QString::number(*input.titleRows)) : automatic)
        .arg(input.decimalMark.isEmpty() ? automatic : Message::verbatim(u'"' + input.decimalMark + u'"'))
        .arg(input.totals == TotalRows::Skip   ? Message("Comparison", "left out")
             : input.totals == TotalRows::Keep ? Message("Comparison", "kept")
                                               : automatic);
}

Message describeReading(const InputSpec &input)
{
    const Message automatic = Message("Comparison", "automatic");
    return Message("Comparison", "%1, separator: %2, header: %3")
        .arg(input.encoding.isEmpty() ? u"UTF-8"_s : input.encoding)
        .arg(input.separator.isEmpty() ? automatic : Message::verbatim(u'"' + input.separator + u'"'))
        .arg(!input.header   ? automatic
             : *input.header ? Message("Comparison", "yes")
                             : Message("Comparison", "no"));
}

} // namespace

std::vector<JobChange> changesBetween(const Job &before, const Job &after)
{
    std::vector<JobChange> changes;
    const auto add = [&](const Message &part, const auto &describeJob, bool differsUnseen = false) {
        const JobChange change{part, describeJob(before, after), describeJob(after, before)};
        if (differsUnseen || change.before.text() != change.after.text())
            changes.push_back(change);
    };
    const auto addSetting = [&](const Message &part, const auto &describeJob) {
        add(part, [&](const Job &job, const Job &) { return describeJob(job); });
    };
    const auto addPlace = [&](const Message &part, CodePlace place) {
        add(part, [place](const Job &job, const Job &other) { return describe(job, place, other); });
    };
    const auto number = [](qint64 value) { return Message::verbatim(QString::number(value)); };

    add(
        Message("Comparison", "Data"),
        [](const Job &job, const Job &other) { return describeData(job.input, other.input); },
        before.input.files != after.input.files);
    addSetting(Message("Comparison", "Reading"), [](const Job &job) { return describeReading(job.input); });
    addSetting(Message("Comparison", "Rows and numbers"),
               [](const Job &job) { return describeRowSettings(job.input); });
    addSetting(Message("Comparison", "Columns"), [](const Job &job) { return describeColumns(job.input); });
    addSetting(Message("Comparison", "Rows per MapTask"), [&](const Job &job) {
        return job.input.recordsPerMap > 0 ? number(job.input.recordsPerMap) : Message("Comparison", "a whole file");
    });
    addSetting(Message("Comparison", "Key"), [](const Job &job) { return describe(job.key, job.keyClass()); });
    addSetting(Message("Comparison", "Value"), [](const Job &job) { return describe(job.value, job.valueClass()); });
    addPlace(Message("Comparison", "Map code"), CodePlace::Map);
    addSetting(Message("Comparison", "Reducers"), [&](const Job &job) { return number(job.partition.reducers); });
    addPlace(Message("Comparison", "Partitioner"), CodePlace::Partition);
    addSetting(Message("Comparison", "Buffer"),
               [](const Job &job) { return Message::verbatim(u"%1 B"_s.arg(job.shuffle.bufferBytes)); });
    addSetting(Message("Comparison", "Soft limit"),
               [](const Job &job) { return Message::verbatim(u"%1 %"_s.arg(100 * job.shuffle.spillPercent)); });
    addPlace(Message("Comparison", "Sort comparator"), CodePlace::Sort);
    addPlace(Message("Comparison", "Combiner"), CodePlace::Combine);
    addSetting(Message("Comparison", "Merge factor"), [&](const Job &job) { return number(job.shuffle.mergeFactor); });
    addPlace(Message("Comparison", "Grouping comparator"), CodePlace::Group);
    addPlace(Message("Comparison", "Reduce code"), CodePlace::Reduce);
    return changes;
}

} // namespace shufflescope
