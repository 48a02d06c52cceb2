#include "core/job/validation.h"

#include "core/base/literals.h"
#include "core/job/assignment_table.h"
#include "core/job/choices.h"
#include "core/job/names.h"

#include <QSet>
#include <QStringDecoder>

#include <utility>

namespace shufflescope {
namespace {

constexpr int maxTitleRows = 1000;

constexpr qsizetype maxListedNames = 1000;

[[noreturn]] void refuse(const QString &setting, const Message &message, qsizetype item = -1)
{
    throw JobProblem{message, setting, static_cast<int>(item)};
}

void checkCount(const QString &setting, qsizetype count)
{
    if (count > maxListedNames)
        refuse(setting, Message("Job", "“%1” may list at most %2 names.").arg(setting).arg(maxListedNames));
}

void checkName(const QString &setting, const QString &name, qsizetype item = -1)
{
    if (!isJavaName(name)) {
        refuse(setting,
               Message("Job",
                       "“%1” cannot be a name in Java. Use letters, digits and _, start with a letter, and avoid "
                       "keywords such as class.")
                   .arg(name),
               item);
    }
}

void checkColumns(const std::vector<Column> &columns)
{
    const QString setting = u"input.columns"_s;
    checkCount(setting, std::ssize(columns));
    const QStringList names = namesOf(columns);
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (columns[i].isSkipped())
            continue;
        checkName(setting, names[i], i);
        if (names[i] == u"line")
            refuse(setting, Message("Job", "No column can be named “line”: in the map code that is the whole line."),
                   i);
        if (names.indexOf(names[i]) < i)
            refuse(setting, Message("Job", "Two columns are named “%1”.").arg(names[i]), i);
    }
}

void checkEncoding(const QString &setting, const QString &encoding)
{
    if (!encoding.isEmpty() && !QStringDecoder(encoding.toUtf8().constData()).isValid()) {
        refuse(setting,
               Message("Job", "There is no encoding “%1”. Common ones are UTF-8, GB18030, Big5 and windows-1252.")
                   .arg(encoding));
    }
}

void checkInput(const InputSpec &input)
{
    if (input.text && !input.files.isEmpty())
        refuse(u"input.text"_s, Message("Job", "The input is either “files” or “text”, not both."));
    if (!input.text && input.files.isEmpty())
        refuse(u"input.files"_s, Message("Job", "The job has no input. List its data files in “input.files”."));
    checkColumns(input.columns);

    const QString &separator = input.separator;
    if (separator == u"\\t") {
        refuse(u"input.separator"_s, Message("Job", "For a tab, write the separator in double quotes: \"\\t\"."));
    } else if (separator.contains(u'"') || separator.contains(u'\n') || separator.contains(u'\r')) {
        refuse(u"input.separator"_s, Message("Job", "The separator cannot hold a quotation mark or a line end."));
    } else if (separator.size() > 1 && separator.front().isLetter()) {
        refuse(u"input.separator"_s,
               Message("Job", "The separator is the character itself, such as \",\" or \"\\t\", and not its name."));
    }
    if (input.titleRows.value_or(0) < 0 || input.titleRows > maxTitleRows) {
        refuse(u"input.title_rows"_s,
               Message("Job", "The number of title rows must be from 0 to %1.").arg(maxTitleRows));
    }
    if (!input.decimalMark.isEmpty() && input.decimalMark != u"." && input.decimalMark != u",")
        refuse(u"input.decimal_mark"_s, Message("Job", "“decimal_mark” is either \".\" or \",\"."));
    checkEncoding(u"input.encoding"_s, input.encoding);
    if (input.recordsPerMap < 0)
        refuse(u"input.records_per_map"_s, Message("Job", "A MapTask needs at least 1 record."));
}

void checkShape(const Shape &shape, const QString &setting)
{
    checkCount(setting, std::ssize(shape.fields));
    QSet<QString> getters;
    for (qsizetype i = 0; i < std::ssize(shape.fields); ++i) {
        const QString &name = shape.fields[i].name;
        checkName(setting, name, i);
        if (shape.indexOf(name) < i)
            refuse(setting, Message("Job", "Two fields are named “%1”.").arg(name), i);
        const QString getter = getterName(name);
        if (getters.contains(getter) || getter == u"getClass")
            refuse(setting,
                   Message("Job", "The field “%1” needs the getter %2(), which is taken.").arg(name).arg(getter), i);
        getters.insert(getter);
    }
    if (shape.className.isEmpty())
        return;
    const QString classSetting = setting + u"_class"_s;
    checkName(classSetting, shape.className);
    if (isBuiltInClass(shape.className)) {
        refuse(classSetting, Message("Job", "“%1” is taken by Java or Hadoop. Choose another name for the class, or "
                                            "leave it out to use one field of a Writable type as it is.")
                                 .arg(shape.className));
    }
    if (shape.fields.empty())
        refuse(classSetting, Message("Job", "The class %1 has no fields.").arg(shape.className));
}

/// Without map code a field takes its column, widened as Java would widen it.
void checkColumnsFill(const Shape &shape, const QString &setting, const std::vector<Column> &columns)
{
    QStringList names = namesOf(columns);
    for (qsizetype i = 0; i < std::ssize(shape.fields); ++i) {
        const Field &field = shape.fields[i];
        const qsizetype column = names.indexOf(field.name);
        if (column < 0) {
            names.removeAll(u"_"_s);
            const Message cause = Message("Job", "No column is named “%1”, and no map code fills that field.");
            refuse(setting, withChoices(cause.arg(field.name), field.name, names), i);
        }
        const ScalarType from = columns[column].type;
        const ScalarType to = scalarTypeOf(field.type);
        if (!widensTo(from, to)) {
            refuse(setting,
                   Message("Job",
                           "The column “%1” has the type %2, which does not fit a field of type %3. Change one of "
                           "the two types, or convert it in map code.")
                       .arg(field.name)
                       .arg(nameOf(from))
                       .arg(nameOf(field.type)),
                   i);
        }
    }
}

void checkMap(const Job &job)
{
    if (job.key.fields.empty())
        refuse(u"map.key"_s, Message("Job", "The key needs at least one field, such as \"word: Text\"."));
    checkShape(job.key, u"map.key"_s);
    checkShape(job.value, u"map.value"_s);
    if (job.key.isBean() && job.value.isBean() && job.keyClass() == job.valueClass()) {
        refuse(job.value.className.isEmpty() ? u"map.key_class"_s : u"map.value_class"_s,
               Message("Job", "The key and the value cannot both have the class %1.").arg(job.keyClass()));
    }
    if (!job.mapJava.isEmpty())
        return;
    if (job.input.columns.empty())
        refuse(u"input.columns"_s, Message("Job", "The job needs “input.columns”, or map code that reads each line."));
    checkColumnsFill(job.key, u"map.key"_s, job.input.columns);
    checkColumnsFill(job.value, u"map.value"_s, job.input.columns);
}

void checkKeyFields(const Job &job, const QStringList &names, const QString &setting)
{
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString &name = names[i];
        if (job.key.indexOf(name) < 0 && job.value.indexOf(name) >= 0) {
            refuse(setting,
                   Message("Job", "“%1” is a field of the value, and a rule sees only the key. Move it into the key.")
                       .arg(name),
                   i);
        }
        if (job.key.indexOf(name) < 0)
            refuse(setting,
                   withChoices(Message("Job", "The key has no field “%1”.").arg(name), name, namesOf(job.key.fields)),
                   i);
        if (names.indexOf(name) < i)
            refuse(setting, Message("Job", "The rule lists “%1” twice.").arg(name), i);
    }
}

void checkComparator(const Job &job, const ComparatorSpec &comparator, const QString &table)
{
    if (!comparator.by.empty() && !comparator.java.isEmpty())
        refuse(table + u".java"_s, Message("Job", "A comparator is either “by” or “java”, not both."));
    QStringList names;
    for (const RuleTerm &term : comparator.by)
        names += term.field;
    checkKeyFields(job, names, table + u".by"_s);
}

bool fits(const KeyLiteral::value_type &literal, ScalarType type)
{
    if (const qint64 *whole = std::get_if<qint64>(&literal))
        return type == ScalarType::Long || (type == ScalarType::Int && std::in_range<qint32>(*whole));
    if (std::holds_alternative<double>(literal))
        return type == ScalarType::Float || type == ScalarType::Double;
    return type == ScalarType::String;
}

void checkSplitPoints(const Job &job)
{
    const QString setting = u"partition.split_points"_s;
    const std::vector<KeyLiteral> &points = job.partition.splitPoints;
    if (std::ssize(points) != job.partition.reducers - 1) {
        refuse(
            setting,
            Message("Job", "There must be one split point fewer than ReduceTasks. ReduceTasks: %1; split points: %2.")
                .arg(job.partition.reducers)
                .arg(points.size()));
    }
    const std::vector<Field> &fields = job.key.fields;
    for (qsizetype i = 0; i < std::ssize(points); ++i) {
        if (points[i].size() != fields.size()) {
            refuse(setting,
                   Message("Job", "A split point is a whole key, with a value for each of: %1.")
                       .arg(namesOf(fields).join(u", ")),
                   i);
        }
        for (size_t f = 0; f < fields.size(); ++f) {
            if (!fits(points[i][f], scalarTypeOf(fields[f].type))) {
                refuse(setting,
                       Message("Job", "Split point %1 needs a value of type %2 for “%3”.")
                           .arg(i + 1)
                           .arg(nameOf(scalarTypeOf(fields[f].type)))
                           .arg(fields[f].name),
                       i);
            }
        }
    }
}

void checkReducers(int reducers)
{
    if (reducers < 1 || reducers > maxReducers)
        refuse(u"partition.reducers"_s,
               Message("Job", "The number of ReduceTasks must be from 1 to %1.").arg(maxReducers));
}

void checkPartition(const Job &job)
{
    const PartitionSpec &partition = job.partition;
    checkReducers(partition.reducers);
    const int ways = int(!partition.by.isEmpty()) + int(!partition.splitPoints.empty()) +
                     int(partition.autoSplitPoints) + int(!partition.java.isEmpty());
    if (ways > 1)
        refuse(u"partition"_s, Message("Job", "A partitioner is only one of “by”, “split_points” and “java”."));
    if (ways == 0 && partition.reducers > 1) {
        refuse(u"partition.reducers"_s,
               Message("Job", "With several ReduceTasks the job needs a partitioner: “by”, “split_points” or “java”."));
    }
    checkKeyFields(job, partition.by, u"partition.by"_s);
    if (!partition.splitPoints.empty())
        checkSplitPoints(job);
}

void checkShuffle(const ShuffleSpec &shuffle)
{
    if (shuffle.bufferBytes < 1 || shuffle.bufferBytes > maxBufferBytes)
        refuse(u"shuffle.buffer_bytes"_s, Message("Job", "“buffer_bytes” must be from 1 to %1.").arg(maxBufferBytes));
    if (!(shuffle.spillPercent > 0 && shuffle.spillPercent <= 1)) {
        refuse(
            u"shuffle.spill_percent"_s,
            Message("Job", "“spill_percent” must be above 0 and at most 1. For four fifths of the buffer, write 0.8."));
    }
    if (shuffle.mergeFactor < 2)
        refuse(u"shuffle.merge_factor"_s, Message("Job", "“merge_factor” must be at least 2."));
}

void checkJavaSizes(const Job &job)
{
    for (const CodePlace place : {CodePlace::Map, CodePlace::Partition, CodePlace::Sort, CodePlace::Combine,
                                  CodePlace::Group, CodePlace::Reduce}) {
        if (job.java(place).toUtf8().size() > maxJavaBytes) {
            refuse(tableOf(place) + u".java"_s,
                   Message("Job", "The Java of %1 is over the limit of 64 KiB.").arg(nameOf(place)));
        }
    }
}

void checkProject(const ProjectSpec &project)
{
    if (project.sources.isEmpty() && project.sourceTexts.empty()) {
        refuse(
            u"project.sources"_s,
            Message("Job", "The project has no sources. List its folders, .java files or .zip in “project.sources”."));
    }
    checkEncoding(u"project.encoding"_s, project.encoding);
    for (const BoundPath &bound : project.files) {
        if (bound.path.isEmpty())
            refuse(u"project.files"_s, Message("Job", "One of the program's paths is empty."));
    }
    const ProjectOverrides &overrides = project.overrides;
    if (overrides.recordsPerMap.value_or(1) < 1)
        refuse(u"input.records_per_map"_s, Message("Job", "A MapTask needs at least 1 record."));
    checkReducers(overrides.reducers.value_or(1));
    checkShuffle(overrides.appliedTo({}));
}

} // namespace

std::optional<JobProblem> findJobProblem(const Job &job)
{
    try {
        if (job.project) {
            checkProject(*job.project);
            return findAssignmentProblem(job);
        }
        checkInput(job.input);
        checkMap(job);
        checkComparator(job, job.sort, u"sort"_s);
        checkComparator(job, job.group, u"group"_s);
        checkPartition(job);
        checkShuffle(job.shuffle);
        checkJavaSizes(job);
        if (const std::optional<Message> conflict = findChoiceConflict(job))
            refuse(u"combine.java"_s, *conflict);
    } catch (const JobProblem &problem) {
        return problem;
    }
    return findAssignmentProblem(job);
}

void validateJob(const Job &job)
{
    if (const std::optional<JobProblem> problem = findJobProblem(job))
        throw Error(Error::Kind::BadJob, problem->message);
}

bool widensTo(ScalarType column, ScalarType field)
{
    return field == ScalarType::String ? column == field : column <= field;
}

QString tableOf(CodePlace place)
{
    static const QStringList tables = {u"map"_s, u"partition"_s, u"sort"_s, u"combine"_s, u"group"_s, u"reduce"_s};
    return tables[static_cast<int>(place)];
}

} // namespace shufflescope
