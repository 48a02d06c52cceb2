#include "core/inspection/field_flow.h"

#include <algorithm>

namespace shufflescope::inspection {
namespace {

using java::Object;
using java::Op;

constexpr int recordItself = 0;
constexpr int deepestBean = 4;

QList<int> joined(const QList<int> &a, const QList<int> &b)
{
    if (a.isEmpty() || b.isEmpty())
        return a.isEmpty() ? b : a;
    QList<int> both;
    std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

/// Those that the user declared, with the inherited ones.
std::vector<java::Field *> ownFieldsOf(const Object *object)
{
    std::vector<java::Field *> fields;
    for (const java::Class *type = object->type; type && !type->isLibrary && !type->isEnum; type = type->superclass) {
        std::ranges::copy_if(type->fields, std::back_inserter(fields),
                             [](const java::Field *field) { return field->declaration && !field->isStatic(); });
    }
    return fields;
}

QString pathTo(const QString &owner, const java::Field *field)
{
    return owner.isEmpty() ? field->name : owner + u'.' + field->name;
}

} // namespace

FieldFlow::FieldFlow(java::Machine &machine, Direction direction, Object *stream)
    : m_machine(machine), m_direction(direction),
      m_stream(stream), m_calls{{.result = direction == Direction::Writing ? Marks{recordItself} : Marks()}}
{
}

Object *FieldFlow::kept(Object *object)
{
    m_roots.try_emplace(object, m_machine, object);
    return object;
}

void FieldFlow::running(const java::Instruction &instruction, const java::Value *registers)
{
    m_stores += instruction.op == Op::PutField ? 1 : 0;
    if (m_calls.back().isUsers)
        follow(instruction, registers);
}

void FieldFlow::follow(const java::Instruction &instruction, const java::Value *registers)
{
    std::vector<Marks> &marks = m_calls.back().registers;
    const Op op = instruction.op;
    const auto [a, b, c] = std::array{instruction.a, instruction.b, instruction.c};
    if (op == Op::Return) {
        m_calls.back().result = b >= 0 && b < std::ssize(marks) ? marks[b] : Marks();
    } else if (op < Op::NegateFraction) {
        marks[a] = joined(marks[b], marks[c]);
    } else if (op <= Op::Move || op == Op::Cast || op == Op::InstanceOf || op == Op::Length) {
        marks[a] = marks[b];
    } else if (op == Op::GetField && registers[b].object()) {
        marks[a] = marksOfField(registers[b].object(), instruction.k.integer(), marks[b]);
    } else if (op == Op::GetElement) {
        marks[a] = joined(marks[b], m_contents.value(registers[b].object()));
    } else if (op == Op::PutField || op == Op::PutElement) {
        Object *target = kept(registers[b].object());
        if (op == Op::PutField)
            m_slots[{target, instruction.k.integer()}] = marks[a];
        m_contents[target] = joined(m_contents.value(target), marks[a]);
    } else if (op == Op::Concatenate) {
        Marks all;
        for (int part = b; part < b + c; ++part)
            all = joined(all, marks[part]);
        marks[a] = all;
    } else if (op < Op::Jump && op != Op::PutStatic) {
        marks[a].clear();
    }
}

FieldFlow::Marks FieldFlow::marksOfField(Object *object, int slot, const Marks &ofObject)
{
    const std::vector<java::Field *> fields = ownFieldsOf(object);
    const auto field = std::ranges::find(fields, slot, &java::Field::slot);
    if (m_direction == Direction::Writing && field != fields.end() && ofObject.size() == 1) {
        const QString path = pathTo(m_paths[ofObject.front()], *field);
        if (!m_paths.contains(path))
            m_paths += path;
        return {static_cast<int>(m_paths.indexOf(path))};
    }
    const auto stored = m_slots.find({object, slot});
    return stored == m_slots.end() ? ofObject : stored->second;
}

void FieldFlow::entering(const java::Function &callee, const java::Instruction &call, const java::Value *registers)
{
    const Call &caller = m_calls.back();
    Call entered = {callee.method, !callee.native && !callee.method->owner->isLibrary, call.a};
    if (entered.isUsers) {
        entered.registers.resize(std::max(callee.frameSize, call.c));
        for (int index = 0; index < call.c; ++index) {
            if (registers[call.b + index].object() != m_stream)
                entered.registers[index] = caller.isUsers ? caller.registers[call.b + index] : caller.result;
        }
    } else if (caller.isUsers) {
        enterLibrary(entered, call, registers);
    } else {
        entered.result = caller.result;
    }
    m_calls.push_back(std::move(entered));
}

void FieldFlow::enterLibrary(Call &entered, const java::Instruction &call, const java::Value *registers)
{
    java::ClassTable &classes = m_machine.program().classes();
    const java::Method *method = classes.withSignature(call.k.as<java::Method>());
    const int receivers = call.op == Op::Call ? 0 : 1;
    for (int index = 0; index < call.c; ++index) {
        const int parameter = index - receivers;
        const bool isReference = parameter < 0 || (parameter < std::ssize(method->parameters) &&
                                                   method->parameters[parameter]->isReference());
        Object *object = isReference ? registers[call.b + index].object() : nullptr;
        if (object == m_stream)
            continue;
        Marks marks = m_contents.value(object);
        if (marks.isEmpty())
            marks = m_calls.back().registers[call.b + index];
        if (m_direction == Direction::Writing)
            marks.removeOne(recordItself);
        entered.result = joined(entered.result, marks);
        if (parameter >= 0)
            entered.arguments = joined(entered.arguments, marks);
        if (!object || object->type == classes.string())
            continue;
        if (parameter < 0)
            entered.receiver = kept(object);
        else if (object->type->element)
            entered.arrays.push_back(kept(object));
    }
    entered.storesBefore = m_stores;
}

void FieldFlow::left(std::optional<int> mark)
{
    Call ended = std::move(m_calls.back());
    m_calls.pop_back();
    Call &caller = m_calls.back();
    if (!caller.isUsers)
        return;
    if (mark && !ended.isUsers) {
        ended.result = {*mark};
        for (Object *array : ended.arrays)
            m_contents[array] = ended.result;
        if (ended.receiver)
            m_contents[ended.receiver] = ended.result;
    } else if (ended.receiver && m_stores > ended.storesBefore) {
        Marks &contents = m_contents[ended.receiver];
        const bool replaces = ended.method->name == u"set" && ended.method->owner->package() == u"org.apache.hadoop.io";
        contents = replaces ? ended.arguments : joined(contents, ended.arguments);
    }
    if (ended.resultRegister >= 0 && ended.resultRegister < std::ssize(caller.registers))
        caller.registers[ended.resultRegister] = ended.result;
}

QStringList FieldFlow::fieldsGiven() const
{
    QStringList names;
    for (const int mark : m_calls.back().result) {
        if (m_direction == Direction::Writing && mark != recordItself)
            names += m_paths[mark];
    }
    return names;
}

std::map<int, QStringList> FieldFlow::fieldsFilled(Object *record) const
{
    std::map<int, QStringList> fields;
    collect(record, {}, 0, fields);
    return fields;
}

void FieldFlow::collect(Object *object, const QString &path, int depth, std::map<int, QStringList> &fields) const
{
    for (java::Field *field : ownFieldsOf(object)) {
        const auto stored = m_slots.find({object, field->slot});
        Marks marks = stored == m_slots.end() ? Marks() : stored->second;
        const bool isReference = m_machine.program().classes().typeOf(field)->isReference();
        Object *held = isReference ? object->fields()[field->slot].object() : nullptr;
        if (held && !ownFieldsOf(held).empty() && depth < deepestBean)
            collect(held, pathTo(path, field), depth + 1, fields);
        else if (held)
            marks = joined(marks, m_contents.value(held));
        if (held && held->type->hasReferenceElements) {
            for (Object *element : held->elements<Object *>())
                marks = joined(marks, m_contents.value(element));
        }
        for (const int mark : std::as_const(marks))
            fields[mark] += pathTo(path, field);
    }
}

} // namespace shufflescope::inspection
