#include "core/snippets/machine/record_object.h"

#include "core/base/literals.h"
#include "core/java/natives/arguments.h"
#include "core/java/runtime/state.h"
#include "core/project/java_values.h"
#include "core/record/wire.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using java::Object;
using java::Value;

Q_ALWAYS_INLINE Value numberIn(FieldType type, Bytes payload)
{
    switch (scalarTypeOf(type)) {
    case ScalarType::Int:
        return qFromBigEndian<qint32>(payload.data());
    case ScalarType::Long:
        return qFromBigEndian<qint64>(payload.data());
    case ScalarType::Float:
        return qFromBigEndian<float>(payload.data());
    default:
        return qFromBigEndian<double>(payload.data());
    }
}

/// Null unless the type is a box.
java::Method *valueOfFor(java::ClassTable &classes, FieldType type)
{
    if (isWritable(type) || type == FieldType::String || nameOf(type).front().isLower())
        return nullptr;
    const QList<java::Method *> overloads =
        classes.library(u"java.lang."_s + nameOf(type))->methodsByName.values(u"valueOf"_s);
    return *std::ranges::find_if(overloads, [&](java::Method *method) {
        return classes.withSignature(method)->parameters.front()->isPrimitive();
    });
}

} // namespace

java::Method *frameworkMethod(java::Machine &machine, const QString &name)
{
    return machine.program().libraryMethod(u"shufflescope.snippets.Framework"_s, name);
}

Object *newInstance(java::Machine &machine, java::Class *type)
{
    return machine.call(frameworkMethod(machine, u"make"_s), {machine.state().classObject(type)}).object();
}

RecordObject::RecordObject(java::Machine &machine, const RecordClass &record,
                           const std::optional<std::vector<int>> &wanted, Object *object)
    : m_machine(machine), m_record(record), m_object(machine, object ? object : newInstance(machine, record.type))
{
    for (const Field &field : record.shape->fields) {
        const auto index = std::ssize(m_steps);
        const bool isWanted = !wanted || std::ranges::count(*wanted, index) > 0;
        m_steps.push_back({field.type, record.shape->isBean() ? record.fields[index]->slot : -1, isWanted,
                           isWritable(field.type), valueOfFor(machine.program().classes(), field.type)});
        m_stepsNeeded = isWanted ? m_steps.size() : m_stepsNeeded;
    }
}

void RecordObject::renew()
{
    m_object.set(newInstance(m_machine, m_record.type));
}

bool RecordObject::makesObjects() const
{
    return std::ranges::any_of(m_steps, [](const Step &step) { return step.isWanted && step.makesObject(); });
}

bool RecordObject::lacksWritable() const
{
    return std::ranges::any_of(m_steps, [&](const Step &step) {
        return step.isWritable && step.slot >= 0 && !object()->fields()[step.slot].object();
    });
}

Object *RecordObject::fill(Bytes listed, KeptFields kept)
{
    Object *const filled = object();
    const char *in = listed.data();
    for (const Step &step : std::span(m_steps).first(m_stepsNeeded)) {
        if (step.type == FieldType::Int) {
            filled->fields()[step.slot] = qFromBigEndian<qint32>(std::exchange(in, in + sizeof(qint32)));
            continue;
        }
        const Bytes payload = takeField(step.type, in);
        if (!step.isWanted)
            continue;
        if (step.makesObject()) {
            filled->fields()[step.slot] =
                keptOrMade(kept, &step - m_steps.data(), [&] { return objectOf(step, payload); });
        } else if (step.isWritable) {
            fillWritable(step, payload);
        } else {
            filled->fields()[step.slot] = numberIn(step.type, payload);
        }
    }
    return filled;
}

Q_NEVER_INLINE Object *RecordObject::objectOf(const Step &step, Bytes payload) const
{
    return step.valueOf ? m_machine.call(step.valueOf, {numberIn(step.type, payload)}).object()
                        : newString(m_machine, step.type, payload);
}

void RecordObject::fillWritable(const Step &step, Bytes payload)
{
    Value self = object();
    Value &field = step.slot < 0 ? self : object()->fields()[step.slot];
    if (!field.object())
        field = newInstance(m_machine,
                            m_machine.program().classes().typeOf(m_record.fields[&step - m_steps.data()])->declaration);
    if (step.type == FieldType::Text)
        setText(m_machine, field.object(), payload);
    else
        field.object()->fields()[0] = numberIn(step.type, payload);
}

void RecordObject::setTextsFromStrings()
{
    for (const Step &step : m_steps) {
        if (step.type == FieldType::Text)
            m_machine.call(frameworkMethod(m_machine, u"setFromString"_s),
                           {step.slot < 0 ? Value(object()) : object()->fields()[step.slot]});
    }
}

std::string RecordObject::listedBytes() const
{
    std::string bytes;
    for (const Step &step : m_steps) {
        const Value field = step.slot < 0 ? Value(object()) : object()->fields()[step.slot];
        if (step.type == FieldType::Text)
            appendField(bytes, step.type, Scalar(bytesOfText(java::objectOf(m_machine, field))));
        else
            appendValue(m_machine, bytes, step.type,
                        step.isWritable || step.valueOf ? java::objectOf(m_machine, field)->fields()[0] : field);
    }
    return bytes;
}

} // namespace shufflescope::snippets
