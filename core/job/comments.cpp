#include "core/job/comments.h"

#include "core/base/literals.h"
#include "core/job/toml_screening.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace shufflescope {
namespace {

/// Names the items of one list in turn. The first word outlasts a change of a field's type, direction or position.
class ItemNames {
public:
    explicit ItemNames(const QString &setting) : m_prefix(setting + u'/') {}

    QString next(const QString &toml)
    {
        static const QRegularExpression firstWord(uR"([^\s"'\[\],:#]+)"_s);
        const QString word = firstWord.match(toml).captured();
        return m_prefix + word + u'#' + QString::number(m_counts[word]++);
    }

    [[nodiscard]] const QString &end() const { return m_prefix; }

private:
    QString m_prefix;
    QHash<QString, int> m_counts;
};

bool isWithin(const QString &name, const QString &outer)
{
    return name == outer || name.startsWith(outer + u'.') || name.startsWith(outer + u'/');
}

bool holdsComment(const QStringList &lines)
{
    return std::ranges::any_of(lines, [](const QString &line) { return !line.isEmpty(); });
}

class CommentReader {
public:
    explicit CommentReader(const QByteArray &toml) : m_text(toml) {}

    CommentsOfFile read()
    {
        // The opening comment is Job::comment.
        while (peek() == '#')
            restOfLine();
        bool isInLesson = false;
        QStringList above = linesAbove();
        for (; m_at < m_text.size(); above = linesAbove())
            isInLesson = readStatement(above, isInLesson);
        if (isInLesson)
            m_file.lessonEnd = m_text.size();
        else
            keep({}, {above, {}});
        return m_file;
    }

private:
    /// A table's header or a setting, with the rest of its last line. Returns whether it is part of the lesson.
    bool readStatement(QStringList above, bool followsLesson)
    {
        const bool isHeader = peek() == '[';
        const QString key = keyUpTo(isHeader ? ']' : '=');
        if (isHeader)
            m_table = key == u"tour.bookmark" ? nameOfBookmarkAt(m_bookmarks++) : key;
        const QString name = isHeader ? m_table : m_table.isEmpty() ? key : m_table + u'.' + key;
        const bool isLesson = isWithin(name, u"lesson"_s);

        skipSpaces();
        QStringList inside;
        if (!isHeader && !isLesson && peek() == '[')
            readList(name);
        else if (!isHeader)
            inside = skipValue();
        const QString beside = restOfLine();

        // The writer puts this blank line back.
        if (isHeader && above.lastIndexOf(QString()) == 0)
            above.removeFirst();
        // The format is written first, and without a blank line its comment would join the one that opens the file.
        if (name == u"format" && !above.value(0).isEmpty())
            above.prepend({});
        if (!isLesson)
            keep(name, {above + inside, beside});
        else if (!followsLesson)
            keep(u"lesson"_s, {above, {}});
        if (isLesson)
            m_file.lessonEnd = m_at;
        return isLesson;
    }

    void readList(const QString &setting)
    {
        ItemNames names(setting);
        QString itemOnThisLine;
        QStringList above;
        for (++m_at; m_at < m_text.size() && peek() != ']';) {
            if (peek() == '#' || peek() == '\n') {
                if (const QString comment = restOfLine(); !itemOnThisLine.isEmpty())
                    keep(std::exchange(itemOnThisLine, {}), {{}, comment});
                else if (!comment.isEmpty())
                    above += comment;
            } else if (peek() == ',' || peek() == ' ' || peek() == '\t') {
                ++m_at;
            } else {
                const qsizetype start = m_at;
                above += skipValue();
                itemOnThisLine = names.next(QString::fromUtf8(m_text.sliced(start, m_at - start)));
                keep(itemOnThisLine, {std::exchange(above, {}), {}});
            }
        }
        keep(names.end(), {above, {}});
    }

    /// Returns the comments inside the value.
    QStringList skipValue()
    {
        QStringList inside;
        for (int depth = 0; m_at < m_text.size() && (depth > 0 || !isOneOf(",]#\n"));) {
            if (peek() == '#') {
                inside += restOfLine();
            } else {
                depth += isOneOf("[{") ? 1 : isOneOf("]}") ? -1 : 0;
                advance();
            }
        }
        return inside;
    }

    /// The dotted key without its quotes and spaces. `mark` is passed too.
    QString keyUpTo(char mark)
    {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && peek() != mark)
            advance();
        const QString key = QString::fromUtf8(m_text.sliced(start, m_at - start));
        advance();
        return bareKey(key);
    }

    /// The comments and blank lines up to the next statement.
    QStringList linesAbove()
    {
        QStringList lines;
        for (skipSpaces(); isOneOf("#\n"); skipSpaces())
            lines += restOfLine();
        return lines;
    }

    /// Moves to the next line, and returns the comment on the way, if any.
    QString restOfLine()
    {
        const qsizetype end = std::min<size_t>(m_text.indexOf('\n', m_at), m_text.size());
        const QByteArray rest = m_text.sliced(m_at, end - m_at);
        m_at = std::min(end + 1, m_text.size());
        return rest.contains('#') ? QString::fromUtf8(rest.sliced(rest.indexOf('#')).trimmed()) : QString();
    }

    void keep(const QString &name, const SettingComments &found)
    {
        if (holdsComment(found.above))
            m_file.comments[name].above += found.above;
        if (!found.beside.isEmpty())
            m_file.comments[name].beside += found.beside;
    }

    void skipSpaces()
    {
        while (isOneOf(" \t"))
            ++m_at;
    }

    /// Passes one character, or a whole string.
    void advance() { m_at = isOneOf("\"'") ? endOfTomlString(m_text, m_at) : std::min(m_at + 1, m_text.size()); }
    [[nodiscard]] char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    [[nodiscard]] bool isOneOf(std::string_view marks) const { return marks.find(peek()) != std::string_view::npos; }

    const QByteArray &m_text;
    qsizetype m_at = 0;
    QString m_table;
    int m_bookmarks = 0;
    CommentsOfFile m_file;
};

QString linesOf(const QStringList &lines, const QString &indent)
{
    QString text;
    for (const QString &line : lines)
        text += (line.isEmpty() ? line : indent + line) + u'\n';
    return text;
}

QString withComments(const QString &line, const SettingComments &comments, const QString &indent = {})
{
    const QString beside = comments.beside.isEmpty() ? QString() : u"  "_s + comments.beside;
    return linesOf(comments.above, indent) + indent + line + beside + u'\n';
}

} // namespace

QString bareKey(QString key)
{
    return key.removeIf([](QChar c) { return QStringView(u"[\"' \t").contains(c); });
}

QString nameOfBookmarkAt(int position)
{
    return u"tour.bookmark/#"_s + QString::number(position);
}

CommentsOfFile readComments(const QByteArray &toml)
{
    return CommentReader(toml).read();
}

bool CommentWriter::hasWithin(const QString &setting) const
{
    const auto first = m_comments.lower_bound(setting + u'/');
    return first != m_comments.end() && isWithin(first->first, setting);
}

QString CommentWriter::commented(const QString &name, const QString &line)
{
    return withComments(line, take(name));
}

QString CommentWriter::setApart(const QString &name, const QString &line)
{
    SettingComments comments = take(name);
    if (!comments.above.contains(QString()))
        comments.above.prepend({});
    return withComments(line, comments);
}

QString CommentWriter::list(const QString &setting, const QStringList &items)
{
    const QString indent = u"    "_s;
    ItemNames names(setting);
    QString text = u"[\n"_s;
    for (const QString &item : items)
        text += withComments(item + u',', take(names.next(item)), indent);
    const SettingComments own = take(setting);
    text += rest(setting, indent);
    if (own != SettingComments())
        m_comments[setting] = own;
    return text + u']';
}

QString CommentWriter::rest(const QString &name, const QString &indent)
{
    QString text;
    std::erase_if(m_comments, [&](const Comments::value_type &entry) {
        if (!name.isEmpty() && !isWithin(entry.first, name))
            return false;
        text += linesOf(entry.second.above, indent);
        if (!entry.second.beside.isEmpty())
            text += linesOf({entry.second.beside}, indent);
        return true;
    });
    return text;
}

SettingComments CommentWriter::take(const QString &name)
{
    const auto entry = m_comments.extract(name);
    return entry ? entry.mapped() : SettingComments();
}

} // namespace shufflescope
