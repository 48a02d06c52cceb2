#include "core/job/toml_value.h"

#include "core/base/utf8.h"
#include "core/job/names.h"
#include "core/job/toml_screening.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace shufflescope {

struct TomlValue::Converter {
    static void fill(TomlValue &value, const toml::node &node)
    {
        value.m_location.line = node.source().begin.line;
        if (const toml::table *table = node.as_table()) {
            value.m_kind = Kind::Table;
            for (const auto &[key, entry] : *table) {
                const QString keyText = QString::fromUtf8(QByteArrayView(key.str()));
                add(value, entry, value.nameOfEntry(keyText)).m_key = keyText;
            }
            std::stable_sort(
                value.m_children.begin(), value.m_children.end(),
                [](const TomlValue &a, const TomlValue &b) { return a.m_location.line < b.m_location.line; });
        } else if (const toml::array *list = node.as_array()) {
            value.m_kind = Kind::List;
            for (const toml::node &item : *list)
                add(value, item, value.m_name);
        } else if (const auto *text = node.as_string()) {
            value.m_kind = Kind::Text;
            value.m_text = textOfUtf8(text->get());
        } else if (const auto *integer = node.as_integer()) {
            value.m_kind = Kind::Integer;
            value.m_integer = integer->get();
        } else if (const auto *fraction = node.as_floating_point()) {
            value.m_kind = Kind::Fraction;
            value.m_fraction = fraction->get();
        } else if (const auto *boolean = node.as_boolean()) {
            value.m_kind = Kind::Boolean;
            value.m_integer = boolean->get() ? 1 : 0;
        } else {
            value.m_kind = Kind::Date;
        }
    }

    static TomlValue &add(TomlValue &parent, const toml::node &node, const QString &name)
    {
        TomlValue &child = parent.m_children.emplace_back();
        child.m_name = name;
        child.m_location.file = parent.m_location.file;
        fill(child, node);
        return child;
    }
};

Message backslashAdvice()
{
    return Message("Job",
                   "Between double quotes, a backslash starts an escape such as \\t. Write a path with / in place "
                   "of \\, or put the text in single quotes: 'C:\\data\\words.txt'.");
}

TomlValue TomlValue::parse(const QByteArray &toml, const QString &path)
{
    const QByteArray text = screenToml(toml, path);
    TomlValue root;
    root.m_location.file = path;
    try {
        Converter::fill(root, toml::parse(std::string_view(text.constData(), text.size())));
    } catch (const toml::parse_error &error) {
        const QString detail = QString::fromUtf8(QByteArrayView(error.description()));
        const bool isBadEscape = text.contains('\\') && (detail.contains(u"escape") || detail.contains(u"unicode") ||
                                                         detail.contains(u"string: expected hex"));
        throw Error(Error::Kind::BadJob,
                    isBadEscape ? backslashAdvice() : Message("Job", "This is not valid TOML: %1").arg(detail),
                    {path, error.source().begin.line});
    }
    return root;
}

TomlValue TomlValue::operator[](QStringView key) const
{
    requireTable();
    for (const TomlValue &child : m_children) {
        if (child.m_key == key)
            return child;
    }
    TomlValue absent;
    absent.m_name = nameOfEntry(key);
    absent.m_location = m_location;
    return absent;
}

QStringList TomlValue::keys() const
{
    requireTable();
    QStringList result;
    for (const TomlValue &child : m_children)
        result += child.m_key;
    return result;
}

void TomlValue::allowOnly(const QStringList &known) const
{
    requireTable();
    for (const TomlValue &child : m_children) {
        if (!known.contains(child.m_key))
            child.fail(withChoices(Message("Job", "There is no setting “%1”.").arg(child.m_name), child.m_key, known));
    }
}

std::vector<TomlValue> TomlValue::items() const
{
    if (exists())
        require(Kind::List, Message("Job", "“%1” needs a list in square brackets here."));
    return m_children;
}

QString TomlValue::text() const
{
    require(Kind::Text, Message("Job", "“%1” needs text in quotes here."));
    return m_text;
}

QStringList TomlValue::texts() const
{
    QStringList result;
    for (const TomlValue &item : items())
        result += item.text();
    return result;
}

qint64 TomlValue::integer() const
{
    require(Kind::Integer, Message("Job", "“%1” needs a whole number, without quotes, here."));
    return m_integer;
}

double TomlValue::number() const
{
    if (m_kind == Kind::Integer)
        return static_cast<double>(m_integer);
    require(Kind::Fraction, Message("Job", "“%1” needs a number, without quotes, here."));
    return m_fraction;
}

bool TomlValue::boolean() const
{
    require(Kind::Boolean, Message("Job", "“%1” needs true or false, without quotes, here."));
    return m_integer != 0;
}

void TomlValue::fail(const Message &cause) const
{
    throw Error(Error::Kind::BadJob, cause, m_location);
}

bool TomlValue::hasSameContent(const TomlValue &other) const
{
    const bool sameFraction =
        m_fraction == other.m_fraction || (std::isnan(m_fraction) && std::isnan(other.m_fraction));
    return m_kind == other.m_kind && m_key == other.m_key && m_text == other.m_text && m_integer == other.m_integer &&
           sameFraction &&
           std::equal(m_children.begin(), m_children.end(), other.m_children.begin(), other.m_children.end(),
                      [](const TomlValue &a, const TomlValue &b) { return a.hasSameContent(b); });
}

void TomlValue::require(Kind kind, const Message &otherwise) const
{
    if (m_kind != kind)
        fail((exists() ? otherwise : Message("Job", "The setting “%1” is missing.")).arg(m_name));
}

void TomlValue::requireTable() const
{
    if (exists())
        require(Kind::Table, Message("Job", "“%1” must be a table, which starts with the line [%1]."));
}

QString TomlValue::nameOfEntry(QStringView key) const
{
    // Names are for messages. Cutting them keeps a huge key from being copied into each of its entries.
    constexpr qsizetype longestKey = 60;
    const QString shown = key.left(longestKey).toString();
    return m_name.isEmpty() ? shown : m_name + u'.' + shown;
}

} // namespace shufflescope
