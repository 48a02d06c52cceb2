#include "app/window/editor/field_sources.h"

#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/names.h"
#include "core/job/validation.h"

#include <algorithm>
#include <array>
#include <functional>

namespace shufflescope {
namespace {

/// An argument of the old emit call, or a column that it does not use.
struct Source {
    QString name;
    ScalarType type;
    bool isOfKey = false;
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
        sources.push_back({field.name, scalarTypeOf(field.type), sources.size() < job.key.fields.size()});
    for (const Column &column : job.input.columns) {
        if (!column.isSkipped() && job.key.indexOf(column.name) < 0 && job.value.indexOf(column.name) < 0)
            sources.push_back({column.name, column.type, false, true});
    }
    return sources;
}

/// order_id and orderId are one name.
QString plainName(const QString &name)
{
    return name.toLower().remove(u'_');
}

/// The index of the one source that has the field's name, or -1. The very name comes before one in another style.
/// Where both the old key and the old value have it, the field stays on its side.
int sourceFor(const Field &field, bool isOfKey, const std::vector<Source> &sources)
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(sources); ++index) {
        if (plainName(sources[index].name) == plainName(field.name))
            found.push_back(index);
    }
    const auto prefer = [&](const auto &isBetter) {
        if (std::ranges::any_of(found, isBetter))
            std::erase_if(found, std::not_fn(isBetter));
    };
    prefer([&](int index) { return sources[index].name == field.name; });
    prefer([&](int index) { return sources[index].name != field.name || sources[index].isOfKey == isOfKey; });
    return found.size() == 1 ? found.front() : -1;
}

QString converted(const QString &expression, ScalarType from, ScalarType to)
{
    static const std::array parsers = {u"Integer.parseInt"_s, u"Long.parseLong"_s, u"Float.parseFloat"_s,
                                       u"Double.parseDouble"_s};
    if (from != to && to == ScalarType::String)
        return u"String.valueOf(%1)"_s.arg(expression);
    if (from != to && from == ScalarType::String)
        return u"%1(%2)"_s.arg(parsers.at(static_cast<size_t>(to)), expression);
    if (from <= to)
        return expression;
    return (isJavaName(expression) ? u"(%1) %2"_s : u"(%1) (%2)"_s).arg(nameOf(to), expression);
}

QString withEmitsRewritten(QString code, const std::function<QStringList(const QStringList &)> &rewrite)
{
    // From the last to the first, so that an edit moves no call that is still to come.
    std::vector<java::CallRanges> calls = java::plainCallsOf(code, u"emit"_s);
    std::reverse(calls.begin(), calls.end());
    for (const java::CallRanges &call : calls) {
        if (const QStringList after = rewrite(call.arguments); after != call.arguments)
            code.replace(call.inside.begin, call.inside.end - call.inside.begin, after.join(u", "));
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

FieldSources refill(const Job &job, const RecordShapes &shapes, bool mayParse)
{
    const std::vector<Source> sources = sourcesOf(job);
    const std::vector<Field> fields = fieldsOf(shapes.key, shapes.value);

    FieldSources result;
    std::vector<int> chosen;
    for (const Field &field : fields) {
        const bool isOfKey = chosen.size() < shapes.key.fields.size();
        const ScalarType type = scalarTypeOf(field.type);
        int &index = chosen.emplace_back(sourceFor(field, isOfKey, sources));
        if (index >= 0 && !mayParse && sources[index].type == ScalarType::String && type != ScalarType::String)
            index = -1;
        if (index < 0) {
            result.unfilled += field.name;
            continue;
        }
        const Source &source = sources[index];
        if (isOfKey && source.isOfKey)
            result.keyNames.insert(source.name, field.name);
        if (source.type != ScalarType::String && type != ScalarType::String && !widensTo(source.type, type))
            result.narrowed += field.name;
    }
    const auto rewrite = [&](const QStringList &arguments) {
        if (arguments.size() != std::ssize(job.key.fields) + std::ssize(job.value.fields))
            return arguments;
        QStringList rewritten;
        for (size_t field = 0; field < fields.size(); ++field) {
            const ScalarType type = scalarTypeOf(fields[field].type);
            if (chosen[field] < 0) {
                rewritten += gapMark + fields[field].name;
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
