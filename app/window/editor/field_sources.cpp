#include "app/window/editor/field_sources.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <functional>

namespace shufflescope {
namespace {

/// An argument of the old emit call, or a column that it does not use.
struct Source {
    QString name;
    ScalarType type;
    bool isColumn = false;
};

std::vector<Field> fieldsOf(const Shape &key, const Shape &value)
{
    std::vector<Field> fields = key.fields;
    fields.insert(fields.end(), value.fields.begin(), value.fields.end());
    return fields;
}

std::vector<Source> sourcesOf(const Job &job)
{
    std::vector<Source> sources;
    for (const Field &field : fieldsOf(job.key, job.value))
        sources.push_back({field.name, scalarTypeOf(field.type)});
    for (const Column &column : job.input.columns) {
        if (!column.isSkipped() && job.key.indexOf(column.name) < 0 && job.value.indexOf(column.name) < 0)
            sources.push_back({column.name, column.type, true});
    }
    return sources;
}

/// order_id and orderId are one name.
QString plainName(const QString &name)
{
    return name.toLower().remove(u'_');
}

/// For each new field, the index of its source, or -1.
std::vector<int> match(const Job &job, const RecordShapes &shapes, const std::vector<Source> &sources, bool mayParse)
{
    const std::vector<Field> fields = fieldsOf(shapes.key, shapes.value);
    const auto converts = [](const Source &source, const Field &field) {
        return source.type != ScalarType::String || scalarTypeOf(field.type) == ScalarType::String;
    };
    const std::array<std::function<bool(const Source &, const Field &)>, 4> fits = {
        [&](const Source &source, const Field &field) {
            return plainName(source.name) == plainName(field.name) && (mayParse || converts(source, field));
        },
        [&](const Source &source, const Field &field) {
            const QString a = plainName(source.name);
            const QString b = plainName(field.name);
            return std::min(a.size(), b.size()) > 1 && (a.contains(b) || b.contains(a)) &&
                   (mayParse || converts(source, field));
        },
        [](const Source &source, const Field &field) { return source.type == scalarTypeOf(field.type); }, converts};

    std::vector<int> chosen(fields.size(), -1);
    std::vector<bool> isTaken(sources.size());
    const auto give = [&](size_t field, size_t source) {
        chosen[field] = static_cast<int>(source);
        isTaken[source] = true;
    };
    const size_t keySize = shapes.key.fields.size();
    const bool keepsValue = shapes.value.fields == job.value.fields;
    for (size_t field = keySize; keepsValue && field < fields.size(); ++field)
        chosen[field] = static_cast<int>(job.key.fields.size() + field - keySize);
    for (size_t pass = 0; pass < fits.size(); ++pass) {
        for (size_t field = 0; field < fields.size(); ++field) {
            for (size_t source = 0; source < sources.size() && chosen[field] < 0; ++source) {
                // By type alone, a key prefers any field of the old key to the value's.
                const bool waits = pass == 2 && field < keySize && source >= job.key.fields.size();
                if (!isTaken[source] && !waits && fits[pass](sources[source], fields[field]))
                    give(field, source);
            }
        }
    }
    return chosen;
}

QString converted(const QString &expression, ScalarType from, ScalarType to)
{
    static const QRegularExpression simple(uR"(^\w+$)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const std::array parsers = {u"Integer.parseInt"_s, u"Long.parseLong"_s, u"Float.parseFloat"_s,
                                       u"Double.parseDouble"_s};
    if (from != to && to == ScalarType::String)
        return u"String.valueOf(%1)"_s.arg(expression);
    if (from != to && from == ScalarType::String)
        return u"%1(%2)"_s.arg(parsers.at(static_cast<size_t>(to)), expression);
    if (from <= to)
        return expression;
    return (expression.contains(simple) ? u"(%1) %2"_s : u"(%1) (%2)"_s).arg(nameOf(to), expression);
}

/// The arguments of the call whose opening bracket is just before `at`, which then moves to the closing one.
QStringList takeArguments(const QString &code, qsizetype &at)
{
    static const QRegularExpression token(uR"("(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[\[\](){},])"_s);
    QStringList arguments;
    int depth = 0;
    for (const QRegularExpressionMatch &found : token.globalMatch(code, at)) {
        const QChar mark = found.captured().front();
        depth += QStringView(u"([{").contains(mark) ? 1 : QStringView(u")]}").contains(mark) ? -1 : 0;
        if (depth < 0 || (depth == 0 && mark == u',')) {
            arguments += code.sliced(at, found.capturedStart() - at).trimmed();
            at = depth < 0 ? found.capturedStart() : found.capturedEnd();
        }
        if (depth < 0)
            break;
    }
    return arguments;
}

QString withEmitsRewritten(QString code, const std::function<QStringList(const QStringList &)> &rewrite)
{
    static const QRegularExpression call(uR"(\bemit\s*\()"_s);
    for (auto found = call.match(code); found.hasMatch(); found = call.match(code, found.capturedEnd())) {
        qsizetype end = found.capturedEnd();
        const QStringList before = takeArguments(code, end);
        if (const QStringList after = rewrite(before); after != before)
            code.replace(found.capturedEnd(), end - found.capturedEnd(), after.join(u", "));
    }
    return code;
}

QString defaultMap(const Shape &key, const Shape &value)
{
    QStringList names;
    for (const Field &field : fieldsOf(key, value))
        names += field.name;
    return u"emit(%1);\n"_s.arg(names.join(u", "));
}

} // namespace

Refill refill(const Job &job, const RecordShapes &shapes, bool mayParse)
{
    const std::vector<Source> sources = sourcesOf(job);
    const std::vector<Field> fields = fieldsOf(shapes.key, shapes.value);
    const std::vector<int> chosen = match(job, shapes, sources, mayParse);

    Refill result;
    for (size_t field = 0; field < fields.size(); ++field) {
        if (chosen[field] < 0)
            result.unfilled += fields[field].name;
        else if (field < shapes.key.fields.size() && chosen[field] < std::ssize(job.key.fields))
            result.keyNames.insert(sources[chosen[field]].name, fields[field].name);
    }
    const auto rewrite = [&](const QStringList &arguments) {
        if (arguments.size() != std::ssize(job.key.fields) + std::ssize(job.value.fields))
            return arguments;
        QStringList rewritten;
        for (size_t field = 0; field < fields.size(); ++field) {
            const ScalarType type = scalarTypeOf(fields[field].type);
            if (chosen[field] < 0) {
                rewritten += type == ScalarType::String ? uR"("")"_s : u"0"_s;
                continue;
            }
            const Source &source = sources[chosen[field]];
            rewritten += converted(source.isColumn ? source.name : arguments[chosen[field]], source.type, type);
        }
        return rewritten;
    };
    result.mapJava = withEmitsRewritten(job.mapJava.isEmpty() ? defaultMap(job.key, job.value) : job.mapJava, rewrite);
    if (job.mapJava.isEmpty() && result.mapJava == defaultMap(shapes.key, shapes.value))
        result.mapJava.clear();
    return result;
}

} // namespace shufflescope
