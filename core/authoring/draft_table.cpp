#include "core/authoring/draft_table.h"

#include "core/base/bundled.h"
#include "core/job/table_reading.h"
#include "core/job/table_writing.h"
#include "core/job/toml_screening.h"

#include <QFile>
#include <QRegularExpression>

namespace shufflescope {
namespace {

using Kind = TomlValue::Kind;

bool isPathOfData(const TomlValue &value)
{
    static const QRegularExpression name(uR"((^|\.)(input\.files$|(project\.files|second_data)\.))"_s);
    static const QRegularExpression rows(uR"(\.text$)"_s);
    return name.match(value.name()).hasMatch() && !rows.match(value.name()).hasMatch() && !value.text().isEmpty();
}

/// "key = value". Data that is bundled with the program has no path that a file could name, so it becomes text.
QString assignmentOf(const QString &key, const TomlValue &value, const QString &path)
{
    if (value.name().endsWith(u"input.files") && value.kind() == Kind::List && value.items().size() == 1) {
        QFile file(readPath(value.items().front()));
        if (isBundled(file.fileName()) && file.open(QIODevice::ReadOnly))
            return u"text = "_s + writing::block(QString::fromUtf8(file.readAll()));
    }
    return tomlKey(key) + u" = "_s + tomlOf(value, path);
}

/// A table gives a line with a dotted key for each of its values, unless it is as short as a stop.
QString statementsOf(const QString &prefix, const QString &key, const TomlValue &value, const QString &path)
{
    if (value.kind() != Kind::Table || value.keys().isEmpty() || key == u"from" || key == u"to")
        return prefix + assignmentOf(key, value, path) + u'\n';
    QString text;
    for (const QString &inner : value.keys())
        text += statementsOf(prefix + tomlKey(key) + u'.', inner, value[inner], path);
    return text;
}

} // namespace

PendingComments::PendingComments(const QByteArray &toml)
{
    qint64 line = 1;
    for (qsizetype at = 0; at < toml.size();) {
        qsizetype next = at + 1;
        if (toml[at] == '"' || toml[at] == '\'') {
            next = std::max(next, endOfTomlString(toml, at));
        } else if (toml[at] == '#') {
            next = std::min<size_t>(toml.indexOf('\n', at), toml.size());
            m_comments.emplace_back(line, QString::fromUtf8(toml.sliced(at, next - at)));
        }
        line += std::count(toml.begin() + at, toml.begin() + next, '\n');
        at = next;
    }
}

QString PendingComments::takeUpTo(qint64 line)
{
    QString text;
    std::erase_if(m_comments, [&](const std::pair<qint64, QString> &comment) {
        if (comment.first <= line)
            text += comment.second + u'\n';
        return comment.first <= line;
    });
    return text;
}

DraftTable::DraftTable(const TomlValue &table, const QStringList &leftOut)
    : m_anchor(table.location().file), m_line(table.location().line)
{
    for (const QString &key : table.keys()) {
        if (!leftOut.contains(key))
            m_settings.push_back({key, table[key]});
    }
}

TomlValue DraftTable::operator[](const QString &key) const
{
    const auto found = std::ranges::find(m_settings, key, &Setting::key);
    return found == m_settings.end() ? TomlValue() : found->value;
}

QString DraftTable::word(const QString &key) const
{
    const TomlValue value = (*this)[key];
    return value.kind() == Kind::Integer ? QString::number(value.integer())
           : value.kind() == Kind::Text  ? value.text()
                                         : QString();
}

LessonText DraftTable::text(const QString &key) const
{
    try {
        return readLessonText((*this)[key]);
    } catch (const Error &) {
        return {};
    }
}

void DraftTable::set(const QString &key, const QString &toml)
{
    const auto found = std::ranges::find(m_settings, key, &Setting::key);
    if (toml.isEmpty()) {
        if (found != m_settings.end()) {
            m_comments += found->comments;
            m_settings.erase(found);
        }
        return;
    }
    TomlValue value = TomlValue::parse(QString(tomlKey(key) + u" = "_s + toml).toUtf8(), m_anchor)[key];
    if (found == m_settings.end())
        m_settings.push_back({key, std::move(value)});
    else
        found->value = std::move(value);
}

void DraftTable::setWord(const QString &key, const QString &text)
{
    set(key, text.isEmpty() ? text : writing::block(text));
}

void DraftTable::setText(const QString &key, const LessonText &text)
{
    set(key, text.isEmpty() ? QString() : tomlOf(text));
}

std::vector<qint64> DraftTable::lines() const
{
    std::vector<qint64> lines = {m_line};
    for (const Setting &setting : m_settings)
        lines.push_back(setting.value.location().line);
    return lines;
}

void DraftTable::takeComments(PendingComments &comments, qint64 line)
{
    if (m_line == line)
        m_comments += comments.takeUpTo(line);
    for (Setting &setting : m_settings) {
        if (setting.value.location().line == line)
            setting.comments += comments.takeUpTo(line);
    }
}

QString DraftTable::toml(const QString &header, const QString &path) const
{
    // A comment above [lesson] would be read back as one of the job's.
    const bool isHead = header == u"[lesson]";
    QString text = isHead ? header + u'\n' + m_comments : m_comments + header + u'\n';
    for (const Setting &setting : m_settings)
        text += setting.comments + statementsOf({}, setting.key, setting.value, path);
    return text;
}

QString tomlOf(const TomlValue &value, const QString &path)
{
    QStringList parts;
    switch (value.kind()) {
    case Kind::Table:
        for (const QString &key : value.keys())
            parts += assignmentOf(key, value[key], path);
        return tomlTable(parts);
    case Kind::List:
        for (const TomlValue &item : value.items())
            parts += tomlOf(item, path);
        return tomlList(parts);
    case Kind::Integer:
        return QString::number(value.integer());
    case Kind::Fraction:
        return writing::fraction(value.number());
    case Kind::Boolean:
        return value.boolean() ? u"true"_s : u"false"_s;
    default:
        return writing::block(isPathOfData(value) ? writing::storedPath(readPath(value), path) : value.text());
    }
}

QString tomlOf(const LessonText &text, const QStringList &otherEntries)
{
    if (otherEntries.isEmpty() && text.versions.keys() == QStringList{u"en"_s})
        return writing::block(text.versions.first());
    QStringList entries = otherEntries;
    for (const QString &language : text.versions.keys())
        entries += language + u" = "_s + writing::block(text.versions[language]);
    return tomlTable(entries);
}

QString tomlKey(const QString &key)
{
    static const QRegularExpression bare(uR"(\A[A-Za-z0-9_-]+\z)"_s);
    return bare.match(key).hasMatch() ? key : writing::quoted(key);
}

QString tomlList(const QStringList &items)
{
    constexpr qsizetype longestLine = 100;
    const QString inOneLine = items.join(u", ");
    return inOneLine.size() <= longestLine ? QString(u'[' + inOneLine + u']')
                                           : QString(u"[\n    "_s + items.join(u",\n    ") + u",\n]"_s);
}

QString tomlTable(const QStringList &entries)
{
    return entries.isEmpty() ? u"{}"_s : QString(u"{ "_s + entries.join(u", ") + u" }"_s);
}

} // namespace shufflescope
