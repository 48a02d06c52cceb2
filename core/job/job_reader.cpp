#include "core/base/literals.h"
#include "core/job/assignment_table.h"
#include "core/job/comments.h"
#include "core/job/job_file.h"
#include "core/job/job_tables.h"
#include "core/job/names.h"
#include "core/job/project_table.h"
#include "core/job/table_reading.h"
#include "core/job/toml_screening.h"
#include "core/job/tour_table.h"
#include "core/job/validation.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int newestFormat = 2;
constexpr qint64 maxDraftBytes = 1 << 30;

/// The tables of a job file with their keys.
const std::vector<std::pair<QString, QStringList>> &tables()
{
    static const std::vector<std::pair<QString, QStringList>> all = {
        {u"input"_s,
         u"files text columns separator header title_rows decimal_mark totals encoding records_per_map"_s.split(u' ')},
        {u"map"_s, u"key_class key value_class value java"_s.split(u' ')},
        {u"sort"_s, u"by java"_s.split(u' ')},
        {u"group"_s, u"by java"_s.split(u' ')},
        {u"partition"_s, u"reducers by split_points java"_s.split(u' ')},
        {u"combine"_s, {u"java"_s}},
        {u"reduce"_s, u"java columns"_s.split(u' ')},
        {u"shuffle"_s, u"buffer_bytes spill_percent merge_factor"_s.split(u' ')}};
    return all;
}

void checkKeys(const TomlValue &table, const QStringList &known)
{
    for (const QString &key : table.keys()) {
        if (known.contains(key))
            continue;
        QStringList homes;
        for (const auto &[name, keys] : tables()) {
            if (keys.contains(key))
                homes += u'[' + name + u']';
        }
        if (homes.size() == 1)
            table[key].fail(Message("Job", "The setting “%1” belongs under %2.").arg(key).arg(homes.front()));
        break;
    }
    table.allowOnly(known);
}

void checkFormat(const TomlValue &root)
{
    const TomlValue format = root[u"format"];
    if (!format.exists())
        format.fail(Message("Job", "A job file starts with the line “format = 1”, which is missing."));
    if (format.integer() > newestFormat) {
        format.fail(Message("Job", "This job has format %1, and this version of ShuffleScope reads formats up to %2. "
                                   "Upgrade ShuffleScope to open it.")
                        .arg(format.integer())
                        .arg(newestFormat));
    }
    if (format.integer() < 1)
        format.fail(Message("Job", "There is no format %1. Write “format = 1”.").arg(format.integer()));
}

void checkTables(const TomlValue &root, QStringList known)
{
    for (const auto &table : tables())
        known += table.first;
    checkKeys(root, known);
    for (const auto &[name, keys] : tables())
        checkKeys(root[name], keys);
}

/// Reads "name: type" and returns the name with the type's index in `types`.
std::pair<QString, qsizetype> readDeclaration(const TomlValue &item, const QStringList &types)
{
    const QStringList parts = item.text().split(u':');
    if (parts.size() != 2) {
        item.fail(
            Message("Job", "“%1” must be a name, a colon and a type, such as \"price: double\".").arg(item.text()));
    }
    const QString type = parts[1].trimmed();
    if (!types.contains(type))
        item.fail(withChoices(Message("Job", "“%1” is not a type for “%2”.").arg(type).arg(item.name()), type, types));
    return {parts[0].trimmed(), types.indexOf(type)};
}

std::vector<Column> readColumns(const TomlValue &list)
{
    QStringList types;
    for (int type = 0; type <= static_cast<int>(ScalarType::String); ++type)
        types += nameOf(static_cast<ScalarType>(type));
    std::vector<Column> columns;
    for (const TomlValue &item : list.items()) {
        if (item.text().trimmed() == u"_") {
            columns.push_back({u"_"_s});
        } else {
            const auto [name, type] = readDeclaration(item, types);
            columns.push_back({name, static_cast<ScalarType>(type)});
        }
    }
    return columns;
}

Shape readShape(const TomlValue &list, const TomlValue &className)
{
    QStringList types;
    for (const FieldType type : allFieldTypes())
        types += nameOf(type);
    Shape shape{{}, className.optionalText()};
    for (const TomlValue &item : list.items()) {
        const auto [name, type] = readDeclaration(item, types);
        shape.fields.push_back({name, static_cast<FieldType>(type)});
    }
    return shape;
}

TotalRows readTotals(const TomlValue &value)
{
    if (!value.exists())
        return TotalRows::Refuse;
    if (value.text() != u"skip" && value.text() != u"keep")
        value.fail(Message("Job", "“totals” is either \"skip\" or \"keep\"."));
    return value.text() == u"skip" ? TotalRows::Skip : TotalRows::Keep;
}

InputSpec readInput(const TomlValue &table)
{
    InputSpec input;
    for (const TomlValue &item : table[u"files"].items())
        input.files += readPath(item);
    if (const TomlValue text = table[u"text"]; text.exists())
        input.text = text.text();
    input.columns = readColumns(table[u"columns"]);
    input.separator = table[u"separator"].optionalText();
    if (const TomlValue header = table[u"header"]; header.exists())
        input.header = header.boolean();
    if (const TomlValue titles = table[u"title_rows"]; titles.exists())
        input.titleRows = clampedInt(titles, 0);
    input.decimalMark = table[u"decimal_mark"].optionalText();
    input.totals = readTotals(table[u"totals"]);
    input.encoding = table[u"encoding"].optionalText();
    if (const TomlValue records = table[u"records_per_map"]; records.exists()) {
        input.recordsPerMap = records.integer();
        if (input.recordsPerMap < 1)
            records.fail(Message("Job", "A MapTask needs at least 1 record."));
    }
    return input;
}

/// The items of a rule. An empty one would fall back to the default unnoticed.
std::vector<TomlValue> ruleItems(const TomlValue &list)
{
    if (list.exists() && list.items().empty())
        list.fail(Message("Job", "“%1” lists no field. Name one, or leave the setting out.").arg(list.name()));
    return list.items();
}

ComparatorSpec readComparator(const TomlValue &table)
{
    ComparatorSpec comparator{{}, table[u"java"].optionalText()};
    for (const TomlValue &item : ruleItems(table[u"by"])) {
        const QStringList words = item.text().simplified().split(u' ');
        const QString direction = words.value(1, u"asc"_s).toLower();
        if (words.size() > 2 || (direction != u"asc" && direction != u"desc")) {
            item.fail(
                Message("Job", "“%1” must be one field, alone or followed by asc or desc, such as \"price desc\".")
                    .arg(item.text()));
        }
        comparator.by.push_back({words.front(), direction == u"desc"});
    }
    return comparator;
}

KeyLiteral readSplitPoint(const TomlValue &point, const Shape &key)
{
    KeyLiteral literal;
    for (const TomlValue &part : point.kind() == TomlValue::Kind::List ? point.items() : std::vector{point}) {
        const ScalarType type =
            literal.size() < key.fields.size() ? scalarTypeOf(key.fields[literal.size()].type) : ScalarType::Long;
        if (part.kind() == TomlValue::Kind::Text)
            literal.emplace_back(part.text());
        else if (part.kind() == TomlValue::Kind::Integer && type != ScalarType::Float && type != ScalarType::Double)
            literal.emplace_back(part.integer());
        else
            literal.emplace_back(part.number());
    }
    return literal;
}

PartitionSpec readPartition(const TomlValue &table, const Shape &key)
{
    PartitionSpec partition;
    partition.reducers = clampedInt(table[u"reducers"], 1);
    for (const TomlValue &item : ruleItems(table[u"by"]))
        partition.by += item.text().trimmed();
    partition.java = table[u"java"].optionalText();
    const TomlValue points = table[u"split_points"];
    if (points.kind() == TomlValue::Kind::Text) {
        if (points.text() != u"auto")
            points.fail(Message("Job", "“split_points” is either \"auto\" or a list of keys."));
        partition.autoSplitPoints = true;
    } else {
        for (const TomlValue &point : points.items())
            partition.splitPoints.push_back(readSplitPoint(point, key));
    }
    return partition;
}

ShuffleSpec readShuffle(const TomlValue &table)
{
    ShuffleSpec shuffle;
    if (const TomlValue bytes = table[u"buffer_bytes"]; bytes.exists())
        shuffle.bufferBytes = bytes.integer();
    if (const TomlValue share = table[u"spill_percent"]; share.exists())
        shuffle.spillPercent = share.number();
    shuffle.mergeFactor = clampedInt(table[u"merge_factor"], shuffle.mergeFactor);
    return shuffle;
}

/// The offset at which a line, counted from 1, starts.
qsizetype startOfLine(const QByteArray &text, qint64 line)
{
    qsizetype start = 0;
    for (; line > 1 && start < text.size(); --line) {
        const qsizetype end = text.indexOf('\n', start);
        start = end < 0 ? text.size() : end + 1;
    }
    return start;
}

QString readComment(const QByteArray &text)
{
    QString comment;
    for (qsizetype start = 0; start < text.size() && text[start] == '#';) {
        const qsizetype end = std::min<size_t>(text.indexOf('\n', start), text.size());
        const QString line = QString::fromUtf8(text.sliced(start, end - start));
        comment += line.sliced(line.startsWith(u"# ") ? 2 : 1) + u'\n';
        start = end + 1;
    }
    comment.chop(1);
    return comment;
}

/// The lines from the first [lesson] header up to `end` or the next table of the job, as they were written.
QString readLesson(const TomlValue &root, const QByteArray &text, qsizetype end)
{
    const TomlValue lesson = root[u"lesson"];
    if (!lesson.exists())
        return {};
    qint64 first = lesson.location().line;
    for (const QString &key : lesson.keys())
        first = std::min(first, lesson[key].location().line);
    for (const QString &key : root.keys()) {
        if (const qint64 line = root[key].location().line; line > first)
            end = std::min(end, startOfLine(text, line));
    }
    const qsizetype start = startOfLine(text, first);
    const QByteArray lines = text.mid(start, end - start).trimmed() + '\n';
    if (!lines.startsWith('[') || !TomlValue::parse(lines, root.location().file)[u"lesson"].hasSameContent(lesson))
        lesson.fail(Message("Job", "Start the lesson with the line [lesson], and keep all its tables together."));
    return QString::fromUtf8(lines);
}

[[noreturn]] void report(const JobProblem &problem, const TomlValue &root)
{
    TomlValue value = root;
    for (const QString &key : problem.setting.split(u'.'))
        value = value[key];
    // A setting that a variation leaves as it was has no items here.
    (problem.item < 0 || !value.exists() ? value : value.items().at(problem.item)).fail(problem.message);
}

QByteArray readAtMost(const QString &path, qint64 mostBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Error::Kind::BadJob, Message("Job", "There is no such job file."), {path});
    if (info.isDir())
        throw Error(Error::Kind::BadJob, Message("Job", "This is a folder, not a job file."), {path});
    QFile file(path);
    QByteArray content;
    if (file.open(QIODevice::ReadOnly))
        content = file.read(std::clamp(file.size(), maxJobFileBytes, mostBytes) + 1);
    if (file.error() != QFile::NoError)
        throw Error(Error::Kind::BadJob, Message("Job", "The job file cannot be read: %1").arg(file.errorString()),
                    {path});
    return content;
}

Job withUncheckedTables(Job job, const TomlValue &tables, const QStringList &otherKeys)
{
    checkTables(tables, otherKeys);
    if (const TomlValue input = tables[u"input"]; input.exists())
        job.input = readInput(input);
    if (const TomlValue map = tables[u"map"]; map.exists()) {
        job.key = readShape(map[u"key"], map[u"key_class"]);
        job.value = readShape(map[u"value"], map[u"value_class"]);
        job.mapJava = map[u"java"].optionalText();
    }
    if (const TomlValue sort = tables[u"sort"]; sort.exists())
        job.sort = readComparator(sort);
    if (const TomlValue group = tables[u"group"]; group.exists())
        job.group = readComparator(group);
    if (const TomlValue partition = tables[u"partition"]; partition.exists())
        job.partition = readPartition(partition, job.key);
    if (const TomlValue combine = tables[u"combine"]; combine.exists())
        job.combineJava = combine[u"java"].optionalText();
    if (const TomlValue reduce = tables[u"reduce"]; reduce.exists()) {
        job.reduceJava = reduce[u"java"].optionalText();
        job.outputColumns = reduce[u"columns"].texts();
    }
    if (const TomlValue shuffle = tables[u"shuffle"]; shuffle.exists())
        job.shuffle = readShuffle(shuffle);
    return job;
}

Job checked(Job job, const TomlValue &tables)
{
    if (const std::optional<JobProblem> problem = findJobProblem(job))
        report(*problem, tables);
    return job;
}

Job readJob(const TomlValue &root, const QByteArray &toml)
{
    checkFormat(root);
    Job job;
    if (root[u"project"].exists())
        job.project = readProject(root);
    else
        job = withUncheckedTables({}, root, {u"format"_s, u"lesson"_s, u"project"_s, u"tour"_s, u"assignment"_s});
    job.tour = readTour(root);
    job.assignment = readAssignment(root);
    const QByteArray text = screenToml(toml, root.location().file);
    CommentsOfFile found = readComments(text);
    job.comment = readComment(text);
    job.comments = std::move(found.comments);
    attachBookmarkComments(job.comments, job.tour);
    job.lesson = readLesson(root, text, found.lessonEnd);
    return job;
}

} // namespace

QByteArray readJobFile(const QString &path)
{
    return readAtMost(path, maxJobFileBytes);
}

Job withTables(Job job, const TomlValue &tables, const QStringList &otherKeys)
{
    if (!job.project)
        return checked(withUncheckedTables(std::move(job), tables, otherKeys), tables);
    job.project = withProjectSettings(*job.project, tables, otherKeys);
    return checked(std::move(job), tables);
}

Job loadJob(const QString &path)
{
    return parseJob(readJobFile(path), path);
}

Job parseJob(const QByteArray &toml, const QString &path)
{
    if (toml.size() > maxJobFileBytes)
        throw Error(Error::Kind::BadJob, Message("Job", "The job file is over the limit of 16 MiB."), {path});
    const TomlValue root = TomlValue::parse(toml, path);
    return checked(readJob(root, toml), root);
}

Job loadDraft(const QString &path)
{
    return parseDraft(readAtMost(path, maxDraftBytes), path);
}

Job parseDraft(const QByteArray &toml, const QString &path)
{
    if (toml.size() > maxDraftBytes)
        throw Error(Error::Kind::BadJob, Message("Job", "The job file is over the limit of 16 MiB."), {path});
    return readJob(TomlValue::parse(toml, path), toml);
}

qint64 lineInJobFile(const QString &path, CodePlace place, qint64 javaLine)
{
    try {
        const QByteArray text = screenToml(readJobFile(path), path);
        const TomlValue java = TomlValue::parse(text, path)[tableOf(place)][u"java"];
        if (!java.exists())
            return 0;
        const qint64 line = java.location().line;
        const qsizetype start = startOfLine(text, line);
        const QByteArray opening = text.sliced(start, startOfLine(text, line + 1) - start);
        if (javaLine < 1 || !(opening.contains("'''") || opening.contains(R"(""")")))
            return line;
        // TOML drops a line end that directly follows the opening quotes.
        const bool startsBelow = opening.endsWith("'''\n") || opening.endsWith("\"\"\"\n");
        return line + javaLine - (startsBelow ? 0 : 1);
    } catch (const Error &) {
        return 0;
    }
}

} // namespace shufflescope
