#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/comments.h"
#include "core/job/job_file.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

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

QString fraction(double number)
{
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    if (number == 0)
        return std::signbit(number) ? u"-0.0"_s : u"0.0"_s;
    return !std::isfinite(number) || text.contains(u'.') || text.contains(u'e') ? text : text + u".0"_s;
}

/// One table of the file. A setting at its default is left out, and so is a table without any, unless it has a comment.
class Table {
public:
    Table(QString name, CommentWriter &comments) : m_name(std::move(name)), m_comments(comments) {}

    void set(QStringView key, const QString &toml)
    {
        m_lines += m_comments.commented(nameOf(key), key.toString() + u" = "_s + toml);
    }

    void setUnlessDefault(QStringView key, const QString &toml, bool isDefault)
    {
        if (!isDefault || m_comments.has(nameOf(key)))
            set(key, toml);
    }

    void setNumber(QStringView key, qint64 number, qint64 fallback)
    {
        setUnlessDefault(key, QString::number(number), number == fallback);
    }

    void setList(QStringView key, const QStringList &items)
    {
        if (items.isEmpty())
            return;
        const QString inOneLine = items.join(u", ");
        const bool fits = inOneLine.size() <= longestInlineList && !m_comments.hasWithin(nameOf(key));
        set(key, fits ? u'[' + inOneLine + u']' : m_comments.list(nameOf(key), items));
    }

    void setText(QStringView key, const QString &text)
    {
        if (!text.isEmpty())
            set(key, quoted(text));
    }

    void setTexts(QStringView key, QStringList texts)
    {
        std::transform(texts.begin(), texts.end(), texts.begin(), quoted);
        setList(key, texts);
    }

    void setJava(const QString &java)
    {
        if (!java.isEmpty())
            set(u"java", block(java));
    }

    /// It ends with the comments of the settings that are gone.
    [[nodiscard]] QString text()
    {
        if (m_lines.isEmpty() && !m_comments.has(m_name)) {
            const QString rest = m_comments.rest(m_name);
            return rest.isEmpty() ? rest : u'\n' + rest;
        }
        const QString header = m_comments.setApart(m_name, u'[' + m_name + u']');
        return header + m_lines + m_comments.rest(m_name);
    }

private:
    [[nodiscard]] QString nameOf(QStringView key) const { return m_name + u'.' + key.toString(); }

    QString m_name;
    CommentWriter &m_comments;
    QString m_lines;
};

QString inputTable(const InputSpec &input, const QString &path, CommentWriter &comments)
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

} // namespace

QByteArray jobToToml(const Job &job, const QString &path)
{
    CommentWriter comments(job.comments);
    QString text = commentLines(job.comment) + comments.commented(u"format"_s, u"format = %1"_s.arg(formatOf(job)));
    text += inputTable(job.input, path, comments);
    text += mapTable(job, comments);
    text += comparatorTable(u"sort"_s, job.sort, comments);
    text += comparatorTable(u"group"_s, job.group, comments);
    text += partitionTable(job.partition, comments);
    text += reducerTable(u"combine"_s, job.combineJava, {}, comments);
    text += reducerTable(u"reduce"_s, job.reduceJava, job.outputColumns, comments);
    text += shuffleTable(job.shuffle, comments);
    if (!job.lesson.isEmpty())
        text += comments.setApart(u"lesson"_s, job.lesson.endsWith(u'\n') ? job.lesson.chopped(1) : job.lesson);
    text += comments.rest({});
    while (text.endsWith(u"\n\n"))
        text.chop(1);
    return text.toUtf8();
}

} // namespace shufflescope
