#include "core/job/assignment_table.h"
#include "core/job/job_file.h"
#include "core/job/project_table.h"
#include "core/job/table_writing.h"
#include "core/job/tour_table.h"

namespace shufflescope {
namespace {

using namespace writing;

QString inputTable(const InputSpec &input, const QString &path, CommentWriter &comments)
{
    QStringList files;
    for (const QString &file : input.files)
        files += storedPath(file, path);
    QStringList columns;
    for (const Column &column : input.columns)
        columns += column == Column{u"_"_s} ? column.name : column.name + u": "_s + nameOf(column.type);

    Table table(u"input"_s, comments);
    table.setTexts(u"files", files);
    table.setTexts(u"columns", columns);
    table.setText(u"separator", input.separator);
    if (input.header)
        table.set(u"header", *input.header ? u"true"_s : u"false"_s);
    if (input.titleRows)
        table.set(u"title_rows", QString::number(*input.titleRows));
    table.setText(u"decimal_mark", input.decimalMark);
    if (input.totals != TotalRows::Refuse)
        table.setText(u"totals", input.totals == TotalRows::Skip ? u"skip"_s : u"keep"_s);
    table.setText(u"encoding", input.encoding);
    if (input.recordsPerMap != 0)
        table.setNumber(u"records_per_map", input.recordsPerMap, 0);
    if (input.text)
        table.set(u"text", block(*input.text));
    return table.text();
}

QStringList declarations(const Shape &shape)
{
    QStringList result;
    for (const Field &field : shape.fields)
        result += field.name + u": "_s + nameOf(field.type);
    return result;
}

QString mapTable(const Job &job, CommentWriter &comments)
{
    Table table(u"map"_s, comments);
    table.setText(u"key_class", job.key.className);
    table.setTexts(u"key", declarations(job.key));
    table.setText(u"value_class", job.value.className);
    table.setTexts(u"value", declarations(job.value));
    table.setJava(job.mapJava);
    return table.text();
}

QString comparatorTable(const QString &name, const ComparatorSpec &comparator, CommentWriter &comments)
{
    QStringList terms;
    for (const RuleTerm &term : comparator.by)
        terms += term.descending ? term.field + u" desc"_s : term.field;
    Table table(name, comments);
    table.setTexts(u"by", terms);
    table.setJava(comparator.java);
    return table.text();
}

QString splitPoint(const KeyLiteral &key)
{
    QStringList parts;
    for (const KeyLiteral::value_type &part : key) {
        if (const qint64 *whole = std::get_if<qint64>(&part))
            parts += QString::number(*whole);
        else if (const double *number = std::get_if<double>(&part))
            parts += fraction(*number);
        else
            parts += quoted(std::get<QString>(part));
    }
    return u'[' + parts.join(u", ") + u']';
}

QString partitionTable(const PartitionSpec &partition, CommentWriter &comments)
{
    Table table(u"partition"_s, comments);
    table.setNumber(u"reducers", partition.reducers, 1);
    table.setTexts(u"by", partition.by);
    QStringList points;
    for (const KeyLiteral &point : partition.splitPoints)
        points += splitPoint(point);
    if (partition.autoSplitPoints)
        table.setText(u"split_points", u"auto"_s);
    else
        table.setList(u"split_points", points);
    table.setJava(partition.java);
    return table.text();
}

QString reducerTable(const QString &name, const QString &java, const QStringList &columns, CommentWriter &comments)
{
    Table table(name, comments);
    table.setJava(java);
    table.setTexts(u"columns", columns);
    return table.text();
}

QString shuffleTable(const ShuffleSpec &shuffle, CommentWriter &comments)
{
    const ShuffleSpec defaults;
    Table table(u"shuffle"_s, comments);
    table.setNumber(u"buffer_bytes", shuffle.bufferBytes, defaults.bufferBytes);
    table.setUnlessDefault(u"spill_percent", fraction(shuffle.spillPercent),
                           shuffle.spillPercent == defaults.spillPercent);
    table.setNumber(u"merge_factor", shuffle.mergeFactor, defaults.mergeFactor);
    return table.text();
}

QString ruleTables(const Job &job, const QString &path, CommentWriter &comments)
{
    QString text = inputTable(job.input, path, comments);
    text += mapTable(job, comments);
    text += comparatorTable(u"sort"_s, job.sort, comments);
    text += comparatorTable(u"group"_s, job.group, comments);
    text += partitionTable(job.partition, comments);
    text += reducerTable(u"combine"_s, job.combineJava, {}, comments);
    text += reducerTable(u"reduce"_s, job.reduceJava, job.outputColumns, comments);
    text += shuffleTable(job.shuffle, comments);
    return text;
}

QString commentLines(QString comment)
{
    if (comment.isEmpty())
        return {};
    comment.removeIf([](QChar c) { return isControl(c) && c != u'\t' && c != u'\n'; });
    QString result;
    for (const QString &line : comment.split(u'\n'))
        result += (line.isEmpty() ? u"#"_s : u"# "_s) + line + u'\n';
    return result;
}

/// The oldest format that holds the job, so that an earlier release opens every job that it can run.
int formatOf(const Job &job, const CommentWriter &comments)
{
    if (job.assignment)
        return 2;
    const InputSpec &input = job.input;
    // A comment keeps its table in the file.
    const bool hasTour = job.tour != TourSpec() || comments.has(u"tour"_s) || comments.has(u"tour.only_bookmarks"_s);
    const bool usesContext = (job.mapJava + job.combineJava + job.reduceJava).contains(u"context.write"_s);
    return job.project || hasTour || usesContext || input.titleRows || !input.decimalMark.isEmpty() ||
                   input.totals != TotalRows::Refuse
               ? 2
               : 1;
}

} // namespace

QByteArray jobToToml(const Job &job, const QString &path)
{
    CommentWriter comments(job.comments);
    QString text =
        commentLines(job.comment) + comments.commented(u"format"_s, u"format = %1"_s.arg(formatOf(job, comments)));
    text += job.project ? projectTables(*job.project, path, comments) : ruleTables(job, path, comments);
    text += tourTables(job.tour, comments);
    if (job.assignment)
        text += assignmentTables(*job.assignment, path, comments);
    if (!job.lesson.isEmpty())
        text += comments.setApart(u"lesson"_s, job.lesson.endsWith(u'\n') ? job.lesson.chopped(1) : job.lesson);
    text += comments.rest({});
    while (text.endsWith(u"\n\n"))
        text.chop(1);
    return text.toUtf8();
}

} // namespace shufflescope
