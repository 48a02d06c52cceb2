#include "core/snippets/rule_to_java.h"

#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/names.h"
#include "core/record/field_text.h"
#include "core/snippets/classes/roles.h"

#include <array>
#include <cmath>
#include <functional>

namespace shufflescope::snippets {
namespace {

bool isPrimitive(FieldType type)
{
    return nameOf(type).front().isLower();
}

QString boxName(FieldType type)
{
    constexpr std::array<QStringView, 5> boxes = {u"Integer", u"Long", u"Float", u"Double", u"String"};
    return boxes.at(static_cast<size_t>(scalarTypeOf(type))).toString();
}

/// A field of `object`, in its declared type.
QString access(const Shape &shape, const QString &object, const Field &field)
{
    return shape.isBare() ? object : object + u'.' + getterName(field.name) + u"()"_s;
}

/// The same for a key. A pasted getter may give something else than its field, so then the field itself is read.
QString keyAccess(const Job &job, const QString &object, const Field &field)
{
    const QString getter = getterName(field.name) + u"( ) {"_s;
    const bool isPasted =
        job.key.isBean() &&
        java::mentions(QStringList{job.sort.java, job.group.java, job.partition.java}.join(u'\n'), getter);
    return isPasted ? object + u'.' + field.name : access(job.key, object, field);
}

/// The same as a plain number or String.
QString plainAccess(const Shape &shape, const QString &object, const Field &field)
{
    const QString own = access(shape, object, field);
    return field.type == FieldType::Text ? own + u".toString()"_s : isWritable(field.type) ? own + u".get()"_s : own;
}

/// A field named Integer hides that class in Integer.compare, but not in a cast.
bool hidesBox(const Shape &shape, FieldType type)
{
    return shape.indexOf(boxName(type)) >= 0;
}

/// `value` as an object, on which a method can be called.
QString boxed(FieldType type, const QString &value)
{
    return isPrimitive(type) ? u"((%1) %2)"_s.arg(boxName(type), value) : value;
}

QString comparison(const Shape &key, FieldType type, const QString &left, const QString &right)
{
    return isPrimitive(type) && !hidesBox(key, type) ? u"%1.compare(%2, %3)"_s.arg(boxName(type), left, right)
                                                     : u"%1.compareTo(%2)"_s.arg(boxed(type, left), right);
}

using Operand = std::function<QString(const Field &)>;

/// Statements that return the first of the rule's comparisons that is not 0.
QString ruleBody(const Shape &key, const std::vector<RuleTerm> &rule, const Operand &left, const Operand &right)
{
    QString body;
    for (size_t i = 0; i < rule.size(); ++i) {
        const Field &field = key.fields.at(key.indexOf(rule[i].field));
        const QString term = rule[i].descending ? comparison(key, field.type, right(field), left(field))
                                                : comparison(key, field.type, left(field), right(field));
        if (i + 1 == rule.size())
            return body + u"    return %1;\n"_s.arg(term);
        body += u"    %1 = %2;\n    if (order != 0) return order;\n"_s.arg(i == 0 ? u"int order"_s : u"order"_s, term);
    }
    return u"    return 0;\n"_s;
}

QString compareMethod(const QString &body)
{
    return u"@Override\npublic int compare(WritableComparable a, WritableComparable b) {\n%1}\n"_s.arg(body);
}

QString comparator(const Job &job, const std::vector<RuleTerm> &rule)
{
    const QString casts = u"    %1 left = (%1) a;\n    %1 right = (%1) b;\n"_s.arg(job.keyClass());
    return compareMethod(casts + ruleBody(
                                     job.key, rule, [&](const Field &f) { return keyAccess(job, u"left"_s, f); },
                                     [&](const Field &f) { return keyAccess(job, u"right"_s, f); }));
}

QString sortJava(const Job &job)
{
    if (!job.key.isBean())
        return comparator(job, job.sortRule());
    const auto own = [](const Field &f) {
        return f.name == u"other" || f.name == u"order" ? u"this."_s + f.name : f.name;
    };
    const QString body = ruleBody(job.key, job.sortRule(), own, [](const Field &f) { return u"other."_s + f.name; });
    return u"@Override\npublic int compareTo(%1 other) {\n%2}\n"_s.arg(job.keyClass(), body);
}

struct SortComparator {
    /// Empty for loose members.
    QString className;
    /// Those members, without any imports.
    QString members;
};

/// Unset unless the sort is Java that is not the key's own compareTo.
std::optional<SortComparator> sortComparator(const Job &job)
{
    const std::optional<Paste> paste = Paste::tryParsing(job.sort.java, CodePlace::Sort);
    const auto candidates = paste ? candidatesFor(*paste, CodePlace::Sort) : std::vector<const PastedClass *>();
    if (candidates.empty())
        return std::nullopt;
    const PastedClass &pasted = *candidates.front();
    if (!pasted.isLoose())
        return SortComparator{pasted.declaration->name, {}};
    return SortComparator{{}, job.sort.java.sliced(paste->file().beginOf(pasted.declaration->tokens.front()))};
}

QString groupJava(const Job &job)
{
    if (!job.group.by.empty())
        return comparator(job, job.group.by);
    if (job.sort.java.isEmpty())
        return comparator(job, job.sortRule());
    const std::optional<SortComparator> sort = sortComparator(job);
    if (sort && sort->className.isEmpty())
        return job.sort.java;
    return compareMethod(sort ? u"    return new %1().compare(a, b);\n"_s.arg(sort->className)
                              : u"    return a.compareTo(b);\n"_s);
}

QString pointParameter(const Field &field)
{
    return field.name == u"key" || field.name == u"order" || field.name == u"point" ? field.name + u'_' : field.name;
}

QString pointField(const Field &field)
{
    return isWritable(field.type) ? u"new %1(%2)"_s.arg(nameOf(field.type), pointParameter(field))
                                  : pointParameter(field);
}

/// Statements that compare the key with a split point by the sort's own Java. `members` gets a class if one is needed.
QString pointOrderByJava(const Job &job, QString &members)
{
    const bool isBare = job.key.isBare();
    QString body = u"    %1 point = %2;\n"_s.arg(job.keyClass(), isBare ? pointField(job.key.fields.front())
                                                                        : u"new %1()"_s.arg(job.keyClass()));
    for (const Field &field : isBare ? std::vector<Field>() : job.key.fields)
        body += u"    point.%1 = %2;\n"_s.arg(field.name, pointField(field));
    const std::optional<SortComparator> sort = sortComparator(job);
    if (!sort)
        return body + u"    return key.compareTo(point);\n"_s;
    if (sort->className.isEmpty()) {
        members = u"\nprivate static class SortOrder extends WritableComparator {\n    %1\n}\n"_s.arg(
            sort->members.trimmed().replace(u'\n', u"\n    "_s));
    }
    return body + u"    return new %1().compare((WritableComparable) key, (WritableComparable) point);\n"_s.arg(
                      sort->className.isEmpty() ? u"SortOrder"_s : sort->className);
}

/// One test for each split point. `helpers` gets the method that compares the key with a point.
QString rangeBody(const Job &job, QString &helpers)
{
    QStringList parameters;
    for (const Field &field : job.key.fields)
        parameters += nameOf(scalarTypeOf(field.type)) + u' ' + pointParameter(field);
    const auto ofKey = [&](const Field &f) { return keyAccess(job, u"key"_s, f); };
    const QString order =
        job.sort.java.isEmpty() ? ruleBody(job.key, job.sortRule(), ofKey, pointField) : pointOrderByJava(job, helpers);
    helpers.prepend(u"\nprivate static int compareWithPoint(%1 key, %2) {\n%3}\n"_s.arg(job.keyClass(),
                                                                                        parameters.join(u", "), order));
    QString body;
    int partition = 0;
    for (const KeyLiteral &point : job.partition.splitPoints) {
        QStringList arguments;
        for (size_t i = 0; i < point.size(); ++i)
            arguments += literal(job.key.fields.at(i).type, point[i]);
        body += u"    if (compareWithPoint(key, %1) < 0) return %2;\n"_s.arg(arguments.join(u", "),
                                                                             QString::number(partition++));
    }
    return body + u"    return %1;\n"_s.arg(partition);
}

QString hashBody(const Job &job)
{
    QStringList hashes;
    for (const QString &name : job.partition.by) {
        const Field &field = job.key.fields.at(job.key.indexOf(name));
        hashes += hashExpression(job.key, field.type, keyAccess(job, u"key"_s, field));
    }
    QString body = u"    int hash = %1;\n"_s.arg(hashes.value(0, u"key.hashCode()"_s));
    for (const QString &hash : hashes.mid(1))
        body += u"    hash = 31 * hash + %1;\n"_s.arg(hash);
    return body + u"    return (hash & Integer.MAX_VALUE) % numPartitions;\n"_s;
}

QString partitionJava(const Job &job)
{
    QString helper;
    const QString body = job.partition.splitPoints.empty() ? hashBody(job) : rangeBody(job, helper);
    return u"@Override\npublic int getPartition(%1 key, %2 value, int numPartitions) {\n%3}\n%4"_s.arg(
        job.keyClass(), job.valueClass(), body, helper);
}

QString forEachValue(const Job &job, const QString &statement)
{
    return u"for (%1 value : values) {\n    %2\n}\n"_s.arg(job.valueClass(), statement);
}

QString emitAll(const Job &job, bool fromColumns)
{
    QStringList arguments;
    for (const Field &field : job.key.fields)
        arguments += fromColumns ? field.name : plainAccess(job.key, u"key"_s, field);
    for (const Field &field : job.value.fields)
        arguments += fromColumns ? field.name : plainAccess(job.value, u"value"_s, field);
    return u"emit(%1);"_s.arg(arguments.join(u", "));
}

} // namespace

QString stringLiteral(const QString &text)
{
    QString literal = u"\""_s;
    for (const QChar c : text) {
        if (const qsizetype known = QStringView(u"\"\\\t\n\r").indexOf(c); known >= 0)
            literal += u'\\' + QString(QStringView(u"\"\\tnr")[known]);
        else if (c.unicode() < 0x20)
            literal += u"\\%1"_s.arg(static_cast<int>(c.unicode()), 3, 8, QChar(u'0'));
        else
            literal += c;
    }
    return literal + u'"';
}

QString literal(FieldType type, const KeyLiteral::value_type &value)
{
    if (const auto *text = std::get_if<QString>(&value))
        return stringLiteral(*text);
    const ScalarType scalar = scalarTypeOf(type);
    if (const auto *whole = std::get_if<qint64>(&value))
        return QString::number(*whole) + (scalar == ScalarType::Long ? u"L"_s : QString());
    const double number = std::get<double>(value);
    if (!std::isfinite(number))
        return boxName(type) + (std::isnan(number) ? u".NaN"_s
                                : number > 0       ? u".POSITIVE_INFINITY"_s
                                                   : u".NEGATIVE_INFINITY"_s);
    std::string text;
    if (scalar == ScalarType::Float)
        appendJavaFloat(text, static_cast<float>(number));
    else
        appendJavaDouble(text, number);
    return QString::fromStdString(text) + (scalar == ScalarType::Float ? u"f"_s : QString());
}

QString hashExpression(const Shape &shape, FieldType type, const QString &value)
{
    return isPrimitive(type) && !hidesBox(shape, type) ? u"%1.hashCode(%2)"_s.arg(boxName(type), value)
                                                       : boxed(type, value) + u".hashCode()"_s;
}

QString ruleToJava(const Job &job, CodePlace place)
{
    switch (place) {
    case CodePlace::Map:
        return emitAll(job, true) + u'\n';
    case CodePlace::Partition:
        return partitionJava(job);
    case CodePlace::Sort:
        return sortJava(job);
    case CodePlace::Combine:
        return forEachValue(job, emitAll(job, false));
    case CodePlace::Group:
        return groupJava(job);
    case CodePlace::Reduce:
        break;
    }
    return forEachValue(job, job.value.fields.empty() ? u"write(key);"_s : u"write(key, value);"_s);
}

} // namespace shufflescope::snippets
