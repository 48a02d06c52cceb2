#include "app/scene/wording.h"

#include "core/base/literals.h"
#include "core/base/text.h"

#include <QLocale>

#include <numeric>

namespace shufflescope {

const CodePart &comparatorIn(const Trace &trace, Phase phase)
{
    return phase >= Phase::Group && trace.outline.group.exists() ? trace.outline.group : trace.outline.sort;
}

std::vector<int> hashedFields(const Trace &trace, const TracedRecord *record)
{
    std::vector<int> fields = trace.outline.partitioner.fieldsRead;
    if (fields.empty() && record) {
        fields.resize(record->keyFields.size());
        std::iota(fields.begin(), fields.end(), 0);
    }
    return fields;
}

QString relation(const QString &a, int order, const QString &b)
{
    return shortened(a) + (order < 0 ? u" < "_s : order > 0 ? u" > "_s : u" = "_s) + shortened(b);
}

QString termRelation(const Trace &trace, const CodePart &comparator, const Comparison &comparison, int term)
{
    const auto [field, descending] = comparator.rule[term];
    const Verdict &verdict = comparison.verdict;
    const int order = term != verdict.ruleTerm ? 0 : (verdict.result > 0) != descending ? 1 : -1;
    return relation(trace.records[comparison.a].keyFields[field], order, trace.records[comparison.b].keyFields[field]);
}

QString javaLine(const CodePart &part, int line)
{
    constexpr int mostLines = 4;
    QString statement;
    for (int index = line - 1; line > 0 && index < line - 1 + mostLines && !statement.contains(u';'); ++index) {
        if (!statement.isEmpty() && !statement.endsWith(u'('))
            statement += u' ';
        statement += part.source.section(u'\n', index, index).trimmed();
    }
    return statement;
}

int failedLineOf(const Trace &trace, const CodePart &part)
{
    const Location &where = trace.failure->location;
    return !part.source.isEmpty() && where.file.endsWith(part.file) ? static_cast<int>(where.line) : 0;
}

QString outputName(const QString &file)
{
    return file.isEmpty() ? Message("Scene", "no part file").text() : file;
}

QString signedNumber(qint64 number)
{
    return QString::number(number).replace(u'-', u'−');
}

QString byteSize(qint64 bytes)
{
    constexpr qint64 mostInBytes = 9999;
    if (bytes <= mostInBytes)
        return QString::number(bytes) + u" B"_s;
    return QLocale::c().formattedDataSize(bytes, 1).remove(u".0"_s);
}

QString shortened(const QString &text)
{
    constexpr qsizetype longest = 44;
    return cutShort(text, longest);
}

Message taskName(bool isMap, int number)
{
    return (isMap ? Message("Scene", "MapTask %1") : Message("Scene", "ReduceTask %1")).arg(number);
}

Message nameOf(SegmentName name)
{
    switch (name.kind) {
    case SegmentName::Kind::Spill:
        return Message("Scene", "spill %1").arg(name.number);
    case SegmentName::Kind::Pass:
        return Message("Scene", "pass %1").arg(name.number + 1);
    case SegmentName::Kind::MapOutput:
        break;
    }
    return taskName(true, name.number);
}

Message inputName(const Step &step, const TracedSegment &segment)
{
    return nameOf(step.reducer >= 0 ? SegmentName{SegmentName::Kind::MapOutput, segment.map} : segment.name);
}

} // namespace shufflescope
