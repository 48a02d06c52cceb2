#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr qsizetype longestInlineList = 100;

bool isControl(QChar c)
{
    return c.unicode() < 0x20 || c.unicode() == 0x7F;
}

/// The inside of a TOML string in double quotes. As a block, it keeps its tabs and line ends.
QString escaped(const QString &text, bool asBlock)
{
    QString result;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            result += u'\\' + QString(c);
        else if (!isControl(c) || (asBlock && (c == u'\t' || c == u'\n')))
            result += c;
        else if (c == u'\t')
            result += u"\\t"_s;
        else
            result += u"\\u%1"_s.arg(int(c.unicode()), 4, 16, QChar(u'0'));
    }
    return result;
}

QString quoted(const QString &text)
{
    return u'"' + escaped(text, false) + u'"';
}

/// Java or data, written so that it reads in the file as it does in the editor wherever TOML allows that.
QString block(const QString &text)
{
    const bool needsEscapes =
        std::any_of(text.begin(), text.end(), [](QChar c) { return isControl(c) && c != u'\t' && c != u'\n'; });
    if (needsEscapes || text.contains(u"'''") || text.endsWith(u'\''))
        return u"\"\"\"\n"_s + escaped(text, true) + u"\"\"\""_s;
    if (text.contains(u'\n'))
        return u"'''\n"_s + text + u"'''"_s;
    return escaped(text, false) == text ? quoted(text) : u"'''"_s + text + u"'''"_s;
}

QString list(const QStringList &items)
{
    const QString inOneLine = items.join(u", ");
    return inOneLine.size() <= longestInlineList ? u'[' + inOneLine + u']'
                                                 : u"[\n    "_s + items.join(u",\n    ") + u",\n]"_s;
}

QString fraction(double number)
{
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    if (number == 0)
        return std::signbit(number) ? u"-0.0"_s : u"0.0"_s;
    return !std::isfinite(number) || text.contains(u'.') || text.contains(u'e') ? text : text + u".0"_s;
}

/// One table of the file. Settings at their defaults are left out, and so is a table without any.
class Table {
public:
    explicit Table(QString name) : m_name(std::move(name)) {}

    void set(QStringView key, const QString &toml) { m_lines += key.toString() + u" = "_s + toml + u'\n'; }

    void setNumber(QStringView key, qint64 number, qint64 fallback)
    {
        if (number != fallback)
            set(key, QString::number(number));
    }

    void setText(QStringView key, const QString &text)
    {
        if (!text.isEmpty())
            set(key, quoted(text));
    }

    void setTexts(QStringView key, QStringList texts)
    {
        std::transform(texts.begin(), texts.end(), texts.begin(), quoted);
        if (!texts.isEmpty())
            set(key, list(texts));
    }

    void setJava(const QString &java)
    {
        if (!java.isEmpty())
            set(u"java", block(java));
    }

    [[nodiscard]] QString text() const
    {
        return m_lines.isEmpty() ? QString() : u"\n["_s + m_name + u"]\n"_s + m_lines;
    }

private:
    QString m_name;
    QString m_lines;
};

QString inputTable(const InputSpec &input, const QString &path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    QStringList files;
    for (const QString &file : input.files) {
        const QString relative = isBundled(file) || isBundled(path) ? file : folder.relativeFilePath(file);
        files += relative.isEmpty() ? u"."_s : isBundled(relative) && !isBundled(file) ? u"./"_s + relative : relative;
    }
    QStringList columns;
    for (const Column &column : input.columns)
        columns += column == Column{u"_"_s} ? column.name : column.name + u": "_s + nameOf(column.type);

    Table table(u"input"_s);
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

QString mapTable(const Job &job)
{
    Table table(u"map"_s);
    table.setText(u"key_class", job.key.className);
    table.setTexts(u"key", declarations(job.key));
    table.setText(u"value_class", job.value.className);
    table.setTexts(u"value", declarations(job.value));
    table.setJava(job.mapJava);
    return table.text();
}

QString comparatorTable(const QString &name, const ComparatorSpec &comparator)
{
    QStringList terms;
    for (const RuleTerm &term : comparator.by)
        terms += term.descending ? term.field + u" desc"_s : term.field;
    Table table(name);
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

QString partitionTable(const PartitionSpec &partition)
{
    Table table(u"partition"_s);
    table.setNumber(u"reducers", partition.reducers, 1);
    table.setTexts(u"by", partition.by);
    QStringList points;
    for (const KeyLiteral &point : partition.splitPoints)
        points += splitPoint(point);
    if (partition.autoSplitPoints || !points.isEmpty())
        table.set(u"split_points", partition.autoSplitPoints ? quoted(u"auto"_s) : list(points));
    table.setJava(partition.java);
    return table.text();
}

QString reducerTable(const QString &name, const QString &java, const QStringList &columns)
{
    Table table(name);
    table.setJava(java);
    table.setTexts(u"columns", columns);
    return table.text();
}

QString shuffleTable(const ShuffleSpec &shuffle)
{
    const ShuffleSpec defaults;
    Table table(u"shuffle"_s);
    table.setNumber(u"buffer_bytes", shuffle.bufferBytes, defaults.bufferBytes);
    if (shuffle.spillPercent != defaults.spillPercent)
        table.set(u"spill_percent", fraction(shuffle.spillPercent));
    table.setNumber(u"merge_factor", shuffle.mergeFactor, defaults.mergeFactor);
    return table.text();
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
int formatOf(const Job &job)
{
    const InputSpec &input = job.input;
    return input.titleRows || !input.decimalMark.isEmpty() || input.totals != TotalRows::Refuse ? 2 : 1;
}

/// Several files stay as they are: as one text they would be one map task, and the result could change.
Job withBundledDataInside(Job job)
{
    if (job.input.files.size() != 1 || !isBundled(job.input.files.front()))
        return job;
    if (QFile file(job.input.files.front()); file.open(QIODevice::ReadOnly)) {
        job.input.text = QString::fromUtf8(file.readAll());
        job.input.files.clear();
    }
    return job;
}

} // namespace

QByteArray jobToToml(const Job &job, const QString &path)
{
    const QString text = commentLines(job.comment) + u"format = %1\n"_s.arg(formatOf(job)) +
                         inputTable(job.input, path) + mapTable(job) + comparatorTable(u"sort"_s, job.sort) +
                         comparatorTable(u"group"_s, job.group) + partitionTable(job.partition) +
                         reducerTable(u"combine"_s, job.combineJava, {}) +
                         reducerTable(u"reduce"_s, job.reduceJava, job.outputColumns) + shuffleTable(job.shuffle);
    return (job.lesson.isEmpty() ? text : text + u'\n' + job.lesson).toUtf8();
}

void saveJob(const Job &job, const QString &path)
{
    const auto fail = [&](const Message &cause) {
        throw Error(Error::Kind::Storage, Message("Job", "The job cannot be saved: %1").arg(cause), {path});
    };
    const QByteArray toml = jobToToml(withBundledDataInside(job), path);
    // A file that would not open again must not replace one that does.
    if (toml.size() > maxJobFileBytes)
        fail(Message("Job", "With its data it is over the limit of 16 MiB. Keep the data in a file of its own."));
    if (const std::optional<JobProblem> problem = findJobProblem(job))
        fail(problem->message);

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(toml) != toml.size() || !file.commit())
        fail(Message::verbatim(file.errorString()));
}

} // namespace shufflescope
