#include "core/debugger/variables.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/debugger/contents.h"

#include <algorithm>
#include <deque>
#include <map>

namespace shufflescope::debugger {
namespace {

using java::NamedValue;
using java::Object;

constexpr QStringView mapEntry = u"java.util.Pairing";
constexpr qint64 mostParts = 100;
constexpr qint64 mostVariables = 1500;
constexpr qint64 mostPartsInText = 6;
constexpr int deepestText = 2;
constexpr qsizetype longestSummary = 300;

QString nameOf(const java::Class *type)
{
    if (type->element)
        return nameOf(type->element) + u"[]"_s;
    if (extends(type, mapEntry))
        return u"Entry"_s;
    // What ShuffleScope puts behind one of Hadoop's interfaces goes by the name that the user knows.
    if (type->name.startsWith(u"shufflescope.") && type->isLibrary) {
        if (type->name.endsWith(u"Groups") || type->name.endsWith(u".Values"))
            return u"Iterable"_s;
        if (type->superclass && type->superclass->superclass)
            return nameOf(type->superclass);
    }
    return type->simpleName.isEmpty() ? type->name.section(u'.', -1) : type->simpleName;
}

/// The fields that are worth showing of a few of the library's classes.
std::vector<NamedValue> tellingFieldsOf(java::ClassTable &classes, Object *object)
{
    static const std::map<QStringView, QStringList> telling = {
        {mapEntry, {u"key"_s, u"value"_s}},
        {u"java.util.Date", {u"time"_s}},
        {u"java.util.Optional", {u"value"_s}},
        {u"java.util.StringTokenizer", {u"text"_s, u"position"_s}},
    };
    for (const auto &known : telling) {
        if (!extends(object->type, known.first))
            continue;
        std::vector<NamedValue> fields = java::fieldsOf(classes, object);
        std::erase_if(fields, [&](const NamedValue &field) { return !known.second.contains(field.name); });
        return fields;
    }
    return {};
}

/// Those that the user's classes declare.
std::vector<NamedValue> ownFieldsOf(java::ClassTable &classes, Object *object)
{
    if (object->type->isLibrary)
        return tellingFieldsOf(classes, object);
    std::vector<NamedValue> fields = java::fieldsOf(classes, object);
    qsizetype inherited = 0;
    for (const java::Class *type = object->type; type; type = type->superclass) {
        inherited += std::ranges::count_if(type->fields, [&](const java::Field *field) {
            return type->isLibrary && field->declaration && !field->isStatic();
        });
    }
    fields.erase(fields.begin(), fields.begin() + inherited);
    return fields;
}

/// A mapper, a comparator and their like matter only for their fields.
bool isPartOfJob(const java::Class *type)
{
    while (type && !type->isLibrary)
        type = type->superclass;
    return type && type->name.startsWith(u"org.apache.hadoop.") &&
           (!type->name.startsWith(u"org.apache.hadoop.io.") || type->name.endsWith(u"Comparator"));
}

class Reader {
public:
    Reader(java::Machine::State &state, const ObjectNumbers &numbers) : m_state(state), m_numbers(numbers) {}

    [[nodiscard]] QString text(const NamedValue &value, int depth = 0) const
    {
        if (value.type->isPrimitive())
            return primitiveText(value.type->kind, value.value);
        return text(value.value.object(), depth);
    }

    /// Breadth first, so that an object is opened under its shortest name, and the limit falls on the deepest parts.
    Variables read(const std::vector<NamedValue> &values)
    {
        Variables variables;
        fill(variables, values, {});
        for (; !m_unopened.empty(); m_unopened.pop_front()) {
            const auto [variable, object] = m_unopened.front();
            qint64 size = 0;
            const std::vector<NamedValue> parts = partsOf(object, std::clamp<qint64>(m_room, 0, mostParts), size, 1);
            variable->partsLeftOut = size - std::ssize(parts);
            fill(variable->parts, parts, m_names.value(object));
        }
        return variables;
    }

private:
    [[nodiscard]] QString text(Object *object, int depth) const
    {
        if (!object)
            return u"null"_s;
        if (const std::optional<QString> constant = constantText(m_state, object))
            return *constant;
        QString head = nameOf(object->type);
        if (const int number = m_numbers.of(object); number > 0)
            head += u" #"_s + QString::number(number);
        if (const std::optional<QString> wrapped = wrappedText(m_state, object))
            return depth > 0 ? *wrapped : head + (wrapped->startsWith(u'"') ? u" %1"_s : u" {%1}"_s).arg(*wrapped);
        if (depth > deepestText)
            return head;
        const std::optional<Contents> kind = contentsOf(m_state, object, 0);
        const bool isList = kind && !kind->isMap;
        qint64 size = 0;
        QStringList texts;
        for (const NamedValue &part : partsOf(object, mostPartsInText, size, depth + 1))
            texts += (isList ? QString() : keyOf(part.name) + u" = "_s) + text(part, depth + 1);
        if (size > texts.size())
            texts += u"…"_s;
        if (!kind && size == 0)
            return head;
        const QString body = (isList ? u"[%1]"_s : u"{%1}"_s).arg(cutShort(texts.join(u", "), longestSummary));
        if (kind && size > mostPartsInText)
            head += u" (%1)"_s.arg(size);
        return depth > 0 && kind ? body : head + u' ' + body;
    }

    static QString keyOf(const QString &name) { return name.startsWith(u'[') ? name.sliced(1).chopped(1) : name; }

    std::vector<NamedValue> partsOf(Object *object, qint64 most, qint64 &size, int depth) const
    {
        std::optional<Contents> contents = contentsOf(m_state, object, most);
        std::vector<NamedValue> parts = contents ? contents->elements : ownFieldsOf(m_state.classes, object);
        size = contents ? contents->size : std::ssize(parts);
        parts.resize(std::min<qint64>(std::ssize(parts), most));
        for (size_t i = 0; contents && i < parts.size(); ++i)
            parts[i].name = u'[' + (contents->isMap ? text(contents->keys[i], depth) : QString::number(i)) + u']';
        return parts;
    }

    void fill(Variables &variables, const std::vector<NamedValue> &values, const QString &owner)
    {
        // The queue points into it.
        variables.reserve(values.size());
        m_room -= std::ssize(values);
        for (const NamedValue &value : values) {
            Variable &variable = variables.emplace_back(Variable{value.name, text(value)});
            Object *object = value.type->isPrimitive() ? nullptr : value.value.object();
            if (!object || constantText(m_state, object))
                continue;
            variable.address = reinterpret_cast<std::uintptr_t>(object);
            variable.sameAs = m_names.value(object);
            if (!variable.sameAs.isEmpty())
                continue;
            const bool needsDot = !owner.isEmpty() && !value.name.startsWith(u'[');
            m_names[object] = cutShort(owner + (needsDot ? u"."_s : QString()) + value.name, longestSummary);
            m_unopened.emplace_back(&variable, object);
        }
    }

    java::Machine::State &m_state;
    const ObjectNumbers &m_numbers;
    QHash<Object *, QString> m_names;
    std::deque<std::pair<Variable *, Object *>> m_unopened;
    qint64 m_room = mostVariables;
};

/// What a lambda or a local class has copied from the method around it.
void addCaptured(std::vector<NamedValue> &values, const java::Frame &frame)
{
    const java::Method &method = *frame.function->method;
    const std::vector<java::Field *> &fields = method.owner->fields;
    if (method.isStatic() || method.isConstructor())
        return;
    for (const auto &[local, field] : method.owner->captures) {
        const auto slot = method.owner->declaration ? field->slot : std::ranges::find(fields, field) - fields.begin();
        if (!local->name.isEmpty() && local->type && slot >= 0)
            values.push_back({local->name, local->type, frame.registers[0].object()->fields()[slot]});
    }
}

/// Those of the method's class and the classes around it, and any other that it uses.
void addStatics(std::vector<NamedValue> &values, java::Machine::State &state, const java::Function &function)
{
    std::vector<const java::Field *> fields;
    for (const java::Class *type = function.method->owner; type; type = type->enclosing)
        fields.insert(fields.end(), type->fields.begin(), type->fields.end());
    for (const java::FieldUse &use : function.fields) {
        if (std::ranges::find(fields, use.field) == fields.end())
            fields.push_back(use.field);
    }
    for (const java::Field *field : fields) {
        if (field->isStatic() && !field->owner->isLibrary && field->type && field->declaration &&
            !field->declaration->isEnumConstant && field->slot >= 0 && state.isInitialised(field->owner))
            values.push_back({nameOf(field->owner) + u'.' + field->name, field->type, state.statics[field->slot]});
    }
}

} // namespace

void ObjectNumbers::meet(const Object *object)
{
    constexpr int mostNumbered = 100'000;
    if (!object || m_given >= mostNumbered || object->type->element)
        return;
    const QString &name = object->type->name;
    const bool isWritable =
        name.startsWith(u"org.apache.hadoop.io.") && (name.endsWith(u"Writable") || name.endsWith(u".Text"));
    if ((isWritable || !object->type->isLibrary) && of(object) == 0) {
        m_numbers[object] = {object->type, ++m_counts[name]};
        ++m_given;
    }
}

int ObjectNumbers::of(const Object *object) const
{
    const auto found = m_numbers.find(object);
    return found != m_numbers.end() && found->second.type == object->type ? found->second.number : 0;
}

Variables readVariables(java::Machine::State &state, const java::Frame &frame, const ObjectNumbers &numbers,
                        bool isSnippet)
{
    std::vector<NamedValue> values = java::variablesOf(frame);
    addCaptured(values, frame);
    const auto self = std::ranges::find(values, u"this"_s, &NamedValue::name);
    if (Object *object = self == values.end() ? nullptr : self->value.object(); object && isPartOfJob(object->type)) {
        values.erase(self);
        const bool isGenerated = isSnippet && object->type->declaration && object->type->declaration->at.line == 0 &&
                                 (extends(object->type, u"org.apache.hadoop.mapreduce.Mapper") ||
                                  extends(object->type, u"org.apache.hadoop.mapreduce.Reducer"));
        for (const NamedValue &field : isGenerated ? std::vector<NamedValue>() : ownFieldsOf(state.classes, object))
            values.push_back({u"this."_s + field.name, field.type, field.value});
    }
    std::erase_if(values, [&](const NamedValue &value) {
        const java::Class *type = value.type->declaration;
        return type && type->isLibrary && type->simpleName == u"Context" && (isSnippet || value.value.object());
    });
    addStatics(values, state, *frame.function);
    return Reader(state, numbers).read(values);
}

QString textOf(java::Machine::State &state, const NamedValue &value, const ObjectNumbers &numbers)
{
    return Reader(state, numbers).text(value);
}

bool markChanges(Variables &now, const Variables &before)
{
    bool anyChanged = false;
    for (size_t i = 0; i < now.size(); ++i) {
        Variable &variable = now[i];
        const bool keptItsPlace = i < before.size() && before[i].name == variable.name;
        const auto old = keptItsPlace ? before.begin() + static_cast<std::ptrdiff_t>(i)
                                      : std::ranges::find(before, variable.name, &Variable::name);
        if (old == before.end()) {
            variable.isChanged = true;
        } else {
            const bool partsChanged = old->sameAs.isEmpty() && markChanges(variable.parts, old->parts);
            variable.isChanged = partsChanged || variable.text != old->text;
            variable.isRefilled = variable.isChanged && variable.address != 0 && variable.address == old->address;
        }
        anyChanged |= variable.isChanged;
    }
    return anyChanged;
}

qint64 countOf(const Variables &variables)
{
    qint64 count = std::ssize(variables);
    for (const Variable &variable : variables)
        count += countOf(variable.parts);
    return count;
}

} // namespace shufflescope::debugger
