#include "app/window/data/table_job.h"

#include "core/base/literals.h"
#include "core/engine/map/ring_layout.h"
#include "core/job/choices.h"
#include "core/job/names.h"
#include "core/job/validation.h"
#include "core/snippets/rule_to_java.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace shufflescope {
namespace {

qint64 dividedUp(qint64 total, qint64 parts)
{
    return (total + parts - 1) / parts;
}

/// Text beats numbers, and few distinct cells beat many. A column whose cells are all alike or all different is none.
size_t likeliestCategory(const TablePreview &preview)
{
    const std::vector<Column> &columns = preview.reading.input.columns;
    size_t best = 0;
    std::optional<std::pair<bool, qsizetype>> bestRank;
    for (size_t c = 0; c < columns.size(); ++c) {
        QSet<QString> distinct;
        for (const PreviewRow &row : preview.rows)
            distinct.insert(preview.cell(row, c));
        const std::pair rank(columns[c].type != ScalarType::String, distinct.size());
        const bool repeats = distinct.size() > 1 && 3 * distinct.size() <= 2 * std::ssize(preview.rows);
        if (!columns[c].isSkipped() && repeats && (!bestRank || rank < *bestRank)) {
            best = c;
            bestRank = rank;
        }
    }
    return best;
}

Shape shapeOf(const std::vector<PlannedField> &plan)
{
    Shape shape;
    for (const PlannedField &planned : plan)
        shape.fields.push_back(fieldFor({planned.field.name, scalarTypeOf(planned.field.type)}, plan.size() == 1));
    return shape;
}

QString splitCall(const QString &separator)
{
    if (separator == u" ")
        return uR"(line.trim().split("[ \t]+"))"_s;
    QString pattern;
    for (const QChar c : separator)
        pattern += QStringView(uR"(\^$.|?*+()[]{})").contains(c) ? u'\\' + QString(c) : QString(c);
    return u"line.split(%1, -1)"_s.arg(snippets::stringLiteral(pattern));
}

/// What turns a cell into Java's spelling of its number.
QString callsForPlainNumber(DecimalMark mark)
{
    switch (mark) {
    case DecimalMark::Either:
    case DecimalMark::Point:
    case DecimalMark::UsuallyPoint:
        return {};
    case DecimalMark::UsuallyComma:
        return uR"(.replace(",", "."))"_s;
    case DecimalMark::StatedPoint:
        return uR"(.replaceAll("[,$€£¥￥%]", ""))"_s;
    case DecimalMark::StatedComma:
        break;
    }
    return uR"(.replaceAll("[.$€£¥￥%]", "").replace(",", "."))"_s;
}

/// Cuts a line whose last columns are counted from its end, and emits the job's fields.
QString mapCodeFromEnd(const TablePreview &preview, const Job &job)
{
    static const QStringList parsers = {u"Integer.parseInt(%1)"_s, u"Long.parseLong(%1)"_s, u"Float.parseFloat(%1)"_s,
                                        u"Double.parseDouble(%1)"_s, u"%1"_s};
    const std::vector<Column> &columns = preview.reading.input.columns;
    QString cells = u"cells"_s;
    while (namesOf(columns).contains(cells))
        cells += u'_';

    QString java = u"if (line.trim().isEmpty()) return;\n"_s;
    java += u"String[] %1 = %2;\n"_s.arg(cells, splitCall(preview.separator));
    const QStringList fields = namesOf(job.key.fields) + namesOf(job.value.fields);
    for (qsizetype c = 0; c < std::ssize(columns); ++c) {
        const Column &column = columns[c];
        if (!fields.contains(column.name))
            continue;
        const qsizetype back = std::ssize(columns) - c;
        const QString index =
            back > preview.reading.columnsFromEnd ? QString::number(c) : u"%1.length - %2"_s.arg(cells).arg(back);
        QString cell = u"%1[%2].trim()"_s.arg(cells, index);
        if (column.type != ScalarType::String)
            cell += callsForPlainNumber(preview.decimalMark);
        java +=
            u"%1 %2 = %3;\n"_s.arg(nameOf(column.type), column.name, parsers[static_cast<int>(column.type)].arg(cell));
    }
    return java + u"emit(%1);\n"_s.arg(fields.join(u", "));
}

/// Renames and retypes the fields, and the terms of rules, whose columns have changed.
Job withFieldsFollowing(const Job &job, const std::vector<Column> &columns)
{
    const QStringList oldNames = namesOf(job.input.columns);
    const auto follow = [&](QString &name) {
        const qsizetype index = oldNames.indexOf(name);
        if (index >= 0 && !namesOf(columns).contains(name))
            name = columns[index].name;
    };
    Job edited = job;
    for (Shape *shape : {&edited.key, &edited.value}) {
        for (Field &field : shape->fields) {
            const qsizetype before = oldNames.indexOf(field.name);
            follow(field.name);
            const qsizetype after = namesOf(columns).indexOf(field.name);
            if (before >= 0 && after >= 0 && columns[after].type != job.input.columns[before].type)
                field = fieldFor(columns[after], isWritable(field.type));
        }
    }
    for (ComparatorSpec *comparator : {&edited.sort, &edited.group}) {
        for (RuleTerm &term : comparator->by)
            follow(term.field);
    }
    std::for_each(edited.partition.by.begin(), edited.partition.by.end(), follow);
    return withDependentsUpdated(job, edited);
}

} // namespace

std::vector<PlannedField> suggestFields(const TablePreview &preview)
{
    const std::vector<Column> &columns = preview.reading.input.columns;
    const size_t category = likeliestCategory(preview);
    std::vector<PlannedField> plan;
    for (size_t c = 0; c < columns.size(); ++c) {
        if (!columns[c].isSkipped())
            plan.push_back({fieldFor(columns[c], false), c == category ? FieldRole::GroupKey : FieldRole::Value});
    }
    return plan;
}

Job jobForTable(const TablePreview &preview, const std::vector<PlannedField> &plan)
{
    Job job;
    job.input = preview.decided;
    job.input.recordsPerMap = 0;
    if (job.input.columns.empty())
        return withChoice(withChoice(job, CodePlace::Map, u"words"_s), CodePlace::Reduce, u"sum count"_s);

    std::vector<PlannedField> key;
    std::vector<PlannedField> value;
    for (const PlannedField &planned : plan) {
        if (planned.role != FieldRole::Unused)
            (planned.role == FieldRole::Value ? value : key).push_back(planned);
    }
    std::stable_partition(key.begin(), key.end(), [](const PlannedField &f) { return f.role == FieldRole::GroupKey; });
    for (const PlannedField &planned : key) {
        job.sort.by.push_back({planned.field.name, planned.role == FieldRole::DescendingKey});
        if (planned.role == FieldRole::GroupKey)
            job.group.by.push_back({planned.field.name});
    }
    if (job.group.by == job.sort.by)
        job.group = {};
    job.key = shapeOf(key);
    job.value = shapeOf(value);
    if (preview.reading.columnsFromEnd > 0) {
        job.mapJava = mapCodeFromEnd(preview, job);
        job.input.columns.clear();
        job.input.separator.clear();
        job.input.decimalMark.clear();
    }
    return withChoice(job, CodePlace::Reduce, u"every"_s);
}

std::optional<Job> withEditedTable(const Job &job, const TablePreview &preview)
{
    constexpr qint64 mostMaps = 8;
    constexpr qint64 manyRows = 2000;
    if (preview.reading == TableReading{job.input})
        return job;
    const InputSpec &input = preview.decided;
    const bool keepsWidth = input.columns.size() == job.input.columns.size();
    if (preview.reading.columnsFromEnd > 0 ||
        (!job.mapJava.isEmpty() && input.columns.size() < job.input.columns.size()))
        return std::nullopt;
    Job edited = keepsWidth && job.mapJava.isEmpty() ? withFieldsFollowing(job, input.columns) : job;
    edited.input = input;
    const bool leavesLines = job.input.columns.empty() && !input.columns.empty();
    if (input.columns != job.input.columns && (leavesLines || findJobProblem(edited)))
        return std::nullopt;
    if (input.files == job.input.files && input.text == job.input.text)
        return edited;
    if (preview.rowCount > manyRows) {
        edited.input.recordsPerMap = 0;
        edited.shuffle.bufferBytes = std::max(job.shuffle.bufferBytes, defaultBufferBytes);
    } else if (input.recordsPerMap > 0 && preview.rowCount > 2 * mostMaps * input.recordsPerMap) {
        edited.input.recordsPerMap = dividedUp(preview.rowCount, mostMaps);
    }
    return edited;
}

std::optional<Job> withOtherTable(const Job &job, TablePreview preview)
{
    InputSpec &input = preview.decided;
    const std::vector<Column> &own = job.input.columns;
    const auto fits = [](const Column &wanted, const Column &found) {
        return wanted.type == ScalarType::String || widensTo(found.type, wanted.type);
    };
    if (own.empty() != input.columns.empty() || own.size() > input.columns.size() ||
        !std::equal(own.begin(), own.end(), input.columns.begin(), fits))
        return std::nullopt;
    const size_t cells = input.columns.size();
    input.columns = own;
    if (preview.headerLine == 0)
        input.columns.resize(cells, {u"_"_s});
    input.recordsPerMap = job.input.recordsPerMap;
    preview.reading.input = input;
    return withEditedTable(job, preview);
}

Job withVisibleSpills(Job job, qint64 rows, qint64 records, qint64 recordBytes)
{
    if (records == 0)
        return job;
    const qint64 maps = rows < 8 ? 1 : records <= 200 ? 2 : 4;
    const bool isOneSource = job.input.text || (job.input.files.size() == 1 && !QDir(job.input.files.front()).exists());
    if (isOneSource && maps > 1)
        job.input.recordsPerMap = dividedUp(rows, maps);
    // Three spills a map make a merge worth watching, and a dozen records fill the close-up.
    const qint64 perSpill = std::clamp<qint64>(dividedUp(records, 3 * maps), 4, records <= 200 ? 12 : 50);
    const double limit = static_cast<double>(perSpill * (dividedUp(recordBytes, records) + metadataBytes));
    job.shuffle.bufferBytes = 20 * dividedUp(qRound64(limit / job.shuffle.spillPercent), 20);
    return job;
}

} // namespace shufflescope
