#include "core/snippets/machine/record_object.h"

#include "core/snippets/runtime/protocols.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

Value numberIn(FieldType type, Bytes payload)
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

} // namespace

RecordObject::RecordObject(Runtime &runtime, const Shape &shape, const Type *type,
                           const std::optional<std::vector<int>> &wanted, bool mayRecycle)
    : m_runtime(runtime), m_type(type), m_holder(runtime.pin(runtime.newArray(builtins().strings, 1)))
{
    for (int i = 0; i < std::ssize(shape.fields); ++i) {
        const bool isWanted = !wanted || std::count(wanted->begin(), wanted->end(), i) > 0;
        const Type *held = shape.isBean() ? type->storedFields[i] : type;
        const bool recycles = mayRecycle && isWanted && (held->kind == Kind::String || held->kind == Kind::Box);
        m_steps.push_back(
            {shape.fields[i].type, i, isWanted, held, recycles ? runtime.pin(runtime.allocate(held)) : nullptr});
    }
    while (!m_steps.empty() && !m_steps.back().isWanted)
        m_steps.pop_back();
    renew();
}

void RecordObject::renew()
{
    const bool isBean = m_type->kind == Kind::Instance;
    if (isBean)
        m_runtime.initialise(m_type);
    m_object = m_type->kind == Kind::NullWritable ? m_runtime.soleObject(m_type) : m_runtime.allocate(m_type);
    m_holder->parts.front() = m_object;
    m_fields = (isBean ? m_object : m_holder)->parts.data();
    if (isBean)
        m_runtime.call(*m_type->initialiseObject, {m_object});
}

const char *RecordObject::fillField(Step &step, const char *in)
{
    const Bytes payload = takeField(step.type, in);
    if (step.isWanted)
        assign(step, payload);
    return in;
}

void RecordObject::assign(Step &step, Bytes payload)
{
    Value &field = m_fields[step.slot];
    Heap &heap = m_runtime.heap;
    const auto fresh = [&] { return step.recycled != nullptr ? step.recycled : heap.allocate(step.held); };
    switch (step.held->kind) {
    case Kind::String:
        field = fresh();
        heap.grow(step.recycled != nullptr ? 0 : 2 * std::ssize(payload));
        return assignDecoded(field.object()->units, payload, true);
    case Kind::Box: {
        const Value number = numberIn(step.type, payload);
        Object *box = m_runtime.cachedBox(step.held, number);
        field = box != nullptr ? box : fresh();
        field.object()->scalar = number;
        return;
    }
    case Kind::Text:
    case Kind::NumberWritable:
        if (field.whole == 0)
            field = fresh();
        if (step.held->kind == Kind::Text)
            field.object()->bytes = payload;
        else
            field.object()->scalar = numberIn(step.type, payload);
        return;
    default:
        field = numberIn(step.type, payload);
    }
}

} // namespace shufflescope::snippets
