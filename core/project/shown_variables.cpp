#include "core/project/shown_variables.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/java/runtime/arrays.h"
#include "core/java/runtime/fraction_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

using java::NamedValue;
using java::Object;
using Kind = java::Type::Kind;

constexpr qsizetype mostVariables = 6;
constexpr qsizetype longestText = 40;
constexpr int mostItems = 6;
constexpr int deepest = 3;

/// Its text is null if the value says nothing, as with a NullWritable or a Configuration.
NamedField shown(java::Machine::State &state, const NamedValue &variable, int depth);

QString quoted(QStringView text)
{
    return u'"' + cutShort(text.left(longestText + 1).toString(), longestText) + u'"';
}

QString primitiveText(Kind kind, java::Value value)
{
    switch (kind) {
    case Kind::Boolean:
        return value.whole != 0 ? u"true"_s : u"false"_s;
    case Kind::Char:
        return u"'%1'"_s.arg(QChar(static_cast<char16_t>(value.whole)));
    case Kind::Float:
        return QString::fromStdString(java::fractionText(static_cast<float>(value.fraction())));
    case Kind::Double:
        return QString::fromStdString(java::fractionText(value.fraction()));
    default:
        return QString::number(value.whole);
    }
}

QString listText(java::Machine::State &state, const std::vector<NamedValue> &items, int depth)
{
    QStringList texts;
    for (const NamedValue &item : items) {
        if (depth >= deepest || texts.size() == mostItems) {
            texts += u"…"_s;
            break;
        }
        const QString text = shown(state, item, depth + 1).text;
        texts += text.isNull() ? u"…"_s : text;
    }
    return texts.join(u", "_s);
}

QString arrayText(java::Machine::State &state, Object *array, int depth)
{
    const java::Type *element = array->type->element->rawType;
    std::vector<NamedValue> items(std::min(array->length, mostItems + 1));
    for (int index = 0; index < std::ssize(items); ++index)
        items[index] = {{}, element, java::elementOf(state, array, element->kind, index)};
    return u'[' + listText(state, items, depth) + u']';
}

NamedField shownObject(java::Machine::State &state, Object *object, int depth)
{
    if (object->type == state.classes.string())
        return {{}, quoted(object->text())};
    if (object->type->element)
        return {{}, arrayText(state, object, depth)};

    const std::vector<NamedValue> fields = java::fieldsOf(state.classes, object);
    const auto field = [&](QStringView name) { return std::ranges::find(fields, name, &NamedValue::name)->value; };
    const auto is = [&](const QString &name) {
        return state.classes.isSubclass(object->type, state.classes.library(name));
    };
    if (is(u"java.lang.Enum"_s))
        return {{}, field(u"name").object()->text().toString()};
    if (is(u"java.lang.AbstractStringBuilder"_s))
        return {{}, quoted(field(u"units").object()->text().left(field(u"count").integer()))};
    if (is(u"org.apache.hadoop.io.Text"_s)) {
        const std::span bytes = field(u"bytes").object()->elements<char>();
        return {{}, quoted(QString::fromUtf8(bytes.data(), std::min(field(u"length").whole, std::int64_t{256})))};
    }
    if (!object->type->isLibrary && !fields.empty())
        return {{}, u'(' + listText(state, fields, depth) + u')'};
    // Integer, IntWritable and their like.
    return fields.size() == 1 && fields[0].name == u"value" && fields[0].type->isPrimitive()
               ? shown(state, fields[0], depth)
               : NamedField();
}

NamedField shown(java::Machine::State &state, const NamedValue &variable, int depth)
{
    if (const java::Type &type = *variable.type; type.isPrimitive())
        return {{}, primitiveText(type.kind, variable.value), type.isNumber() && !type.is(Kind::Char)};
    return variable.value.object() ? shownObject(state, variable.value.object(), depth) : NamedField{{}, u"null"_s};
}

} // namespace

QString shownValue(java::Machine &machine, const NamedValue &value)
{
    return shown(machine.state(), value, 0).text;
}

std::vector<NamedField> shownVariables(java::Machine &machine, const java::Frame &frame)
{
    std::vector<NamedField> all;
    for (const NamedValue &variable : java::variablesOf(frame)) {
        const NamedField field = variable.name == u"this" ? NamedField() : shown(machine.state(), variable, 0);
        if (!field.text.isNull())
            all.push_back({variable.name, cutShort(field.text, 2 * longestText), field.isNumber});
    }
    // The first is the key, and the last ones are nearest to the result.
    if (std::ssize(all) > mostVariables)
        all.erase(all.begin() + 1, all.end() - (mostVariables - 1));
    return all;
}

} // namespace shufflescope
