#include "core/snippets/compiler/emitter.h"

#include "core/snippets/library/library.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Node::Kind;

void setBit(QBitArray &bits, int index, bool value)
{
    bits.resize(std::max<qsizetype>(bits.size(), index + 1));
    bits.setBit(index, value);
}

/// It has the form Integer.compare(a.field, b.field), with variables for a and b.
bool comparesFields(const Node &node)
{
    const auto readsField = [&](const Node &operand) {
        return operand.op == Op::GetField && operand.field == node.operands[0].field &&
               operand.operands[0].kind == Kind::Local;
    };
    return node.op == Op::Compare && std::all_of(node.operands.begin(), node.operands.end(), readsField);
}

void merge(Flow &into, const Flow &other)
{
    if (!into.isReachable)
        into = other;
    else if (other.isReachable)
        into.unassigned |= other.unassigned;
}

} // namespace

int Emitter::newRegister()
{
    m_function.frameSize = std::max(m_function.frameSize, top + 1);
    return top++;
}

void Emitter::setAssigned(int index, bool isAssigned)
{
    if (!isAssigned || index < flow.unassigned.size())
        setBit(flow.unassigned, index, !isAssigned);
}

void Emitter::add(Op op, int a, int b, int c, Value k, Position at)
{
    m_function.code.push_back({op, a, b, c, k, at.line});
    constexpr int workOfLibraryCall = 8;
    m_workBefore.push_back(m_workBefore.back() + (op == Op::Native ? workOfLibraryCall : 1));
    m_function.cost = stepsSince(0);
}

int Emitter::stepsSince(int start) const
{
    return 1 + (m_workBefore.back() - m_workBefore[start]) / workPerStep;
}

void Emitter::jumpIf(Op op, int b, int c, Label &label)
{
    label.jumps.push_back(here());
    merge(label.flow, flow);
    add(op, 0, b, c, {}, {});
}

void Emitter::jump(Label &label)
{
    if (flow.isReachable)
        jumpIf(Op::Jump, 0, 0, label);
    flow.isReachable = false;
}

void Emitter::bind(Label &label)
{
    for (const int from : label.jumps)
        m_function.code[from].a = here() - from - 1;
    merge(flow, label.flow);
}

void Emitter::loopBack(int start, Position at)
{
    add(Op::Loop, start - here() - 1, 0, 0, stepsSince(start), at);
    flow.isReachable = false;
}

void Emitter::leave(Op op, const Node &value, Position at)
{
    const int mark = top;
    if (value.kind == Kind::Conditional) {
        Label otherwise;
        branch(value.operands[0], false, otherwise);
        leave(op, value.operands[1], at);
        bind(otherwise);
        leave(op, value.operands[2], at);
    } else {
        add(op, 0, evaluate(value), 0, {}, at);
    }
    top = mark;
    flow.isReachable = false;
}

int Emitter::read(const Node &local)
{
    const int index = local.k.integer();
    if (flow.isReachable && !local.text.isEmpty() && index < flow.unassigned.size() && flow.unassigned.testBit(index))
        reject(local.at,
               Message("Java", "The variable %1 may not have been given a value yet. Give it one where it is declared.")
                   .arg(local.text));
    setBit(effects.registersRead, index, true);
    return index;
}

int Emitter::evaluate(const Node &node, int target)
{
    if (node.kind == Kind::Local || node.kind == Kind::Previous || node.kind == Kind::Assignment) {
        const int own = node.kind == Kind::Local      ? read(node)
                        : node.kind == Kind::Previous ? m_previous.back()
                                                      : assign(node);
        if (target >= 0 && target != own)
            add(Op::Move, target, own, 0, {}, node.at);
        return target >= 0 ? target : own;
    }
    const int result = target >= 0 ? target : newRegister();
    const int mark = top;
    compute(node, result);
    top = mark;
    return result;
}

/// `result` may be a variable that the node reads, so it is written last.
void Emitter::compute(const Node &node, int result)
{
    switch (node.kind) {
    case Kind::Constant:
        return add(Op::Constant, result, 0, 0, node.k, node.at);
    case Kind::Text:
        return add(Op::String, result, 0, 0, m_table.intern(node.text), node.at);
    case Kind::Operation: {
        if (comparesFields(node)) {
            const Node &left = node.operands[0];
            touch(left);
            return add(Op::CompareFields, result, read(left.operands[0]), read(node.operands[1].operands[0]), left.k,
                       node.at);
        }
        const std::array<int, 2> operands = operandsOf(node);
        touch(node);
        return add(node.op, result, operands[0], operands[1], node.k, node.at);
    }
    case Kind::Invocation:
        return invoke(node, result);
    case Kind::Sequence:
        evaluate(node.operands[0]);
        evaluate(node.operands[1], result);
        return;
    default:
        return choose(node, result);
    }
}

void Emitter::choose(const Node &node, int result)
{
    const bool hasBranches = node.kind == Kind::Conditional;
    const auto give = [&](size_t index) {
        if (hasBranches)
            evaluate(node.operands[index], result);
        else
            add(Op::Constant, result, 0, 0, index == 1, node.at);
    };
    Label otherwise;
    Label end;
    branch(hasBranches ? node.operands[0] : node, false, otherwise);
    give(1);
    jump(end);
    bind(otherwise);
    give(2);
    bind(end);
}

std::array<int, 2> Emitter::operandsOf(const Node &node, bool isFollowed)
{
    std::array<int, 2> registers = {};
    for (size_t i = 0; i < node.operands.size(); ++i) {
        // In i + i++ the left operand is what i held before, so it cannot stay in i's register.
        const bool needsCopy = isFollowed || (i == 0 && node.operands.size() > 1 && node.operands[1].assigns);
        registers[i] = evaluate(node.operands[i], needsCopy ? newRegister() : -1);
    }
    if (node.isSwapped)
        std::swap(registers[0], registers[1]);
    return registers;
}

void Emitter::invoke(const Node &node, int result)
{
    const int first = top;
    TypeList types;
    for (const Node &operand : node.operands) {
        const int own = newRegister();
        evaluate(operand, own);
        top = own + 1;
        types.push_back(operand.type);
    }
    Value k = node.k;
    unsigned traits = node.op == Op::Native ? k.as<const LibraryMethod>()->traits : 0;
    if (node.op == Op::Concatenate || node.op == Op::Write) {
        k = &m_table.bytecode.typeLists.emplace_back(types);
        traits = CallsToString;
        newRegister();
    }
    for (const Node &operand : node.operands)
        noteProtocols(traits, operand);
    effects.prints |= (traits & Prints) != 0;
    effects.mutates |= (traits & Mutates) != 0;
    if (node.method != nullptr) {
        effects.calls.push_back(node.method);
        if (node.method->declaration->isStatic)
            initialise(*node.method->owner, node.at);
        else if (node.operands.front().kind != Kind::Local || node.operands.front().k.whole != 0 ||
                 !node.operands.front().text.isEmpty())
            add(Op::Unbox, newRegister(), first, 0, {}, node.at); // only for its NullPointerException
    }
    add(node.op, result, first, static_cast<int>(types.size()), k, node.at);
}

void Emitter::noteProtocols(unsigned traits, const Node &operand)
{
    if (operand.kind == Kind::Invocation && operand.op == Op::ArrayOf) {
        for (const Node &item : operand.operands)
            noteProtocols(traits, item);
        return;
    }
    const Type *type = operand.type->kind == Type::Kind::Array ? operand.type->element : operand.type;
    for (int protocol = 0; protocol < protocolCount; ++protocol) {
        if ((traits >> protocol & 1) != 0 && (type->kind == Type::Kind::Abstract || type->kind == Type::Kind::Instance))
            effects.protocols.emplace_back(static_cast<Protocol>(protocol), type);
    }
}

/// Notes the field or the class that an operation uses, and has the class initialised first if need be.
void Emitter::touch(const Node &node)
{
    if (node.field != nullptr)
        effects.fields.push_back(node.field);
    if (node.op == Op::GetStatic)
        initialise(*node.field->owner, node.at);
    if (node.created != nullptr) {
        effects.created.push_back(node.created);
        initialise(*node.created, node.at);
    }
}

void Emitter::initialise(ClassInfo &info, Position at)
{
    const auto runs = [](const FieldInfo &field) {
        return field.declaration->isStatic && field.declaration->initialiser;
    };
    if (&info == &m_owner || std::none_of(info.fields.begin(), info.fields.end(), runs))
        return;
    effects.initialised.push_back(&info);
    add(Op::Initialise, 0, 0, 0, info.type, at);
}

int Emitter::assign(const Node &node)
{
    const Node &target = node.operands[0];
    const Node &value = node.operands[1];
    const bool isLocal = target.kind == Kind::Local;
    const std::array<int, 2> holder = operandsOf(target, value.assigns || target.assigns);
    int previous = 0;
    if (node.isCompound && isLocal) {
        previous = evaluate(target, node.yieldsPrevious || value.assigns ? newRegister() : -1);
    } else if (node.isCompound) {
        previous = newRegister();
        touch(target);
        add(target.op, previous, holder[0], holder[1], target.k, target.at);
    }
    m_previous.push_back(previous);
    const int stored = evaluate(value, isLocal ? target.k.integer() : -1);
    m_previous.pop_back();
    if (isLocal) {
        setAssigned(stored, true);
    } else {
        touch(target);
        (target.op == Op::GetElement ? effects.mutates : effects.stores) = true;
        const Op put = target.op == Op::GetElement ? Op::PutElement
                       : target.op == Op::GetField ? Op::PutField
                                                   : Op::PutStatic;
        add(put, stored, holder[0], holder[1], target.k, target.at);
    }
    return node.yieldsPrevious ? previous : stored;
}

void Emitter::branch(const Node &condition, bool when, Label &label)
{
    const int mark = top;
    const std::vector<Node> &operands = condition.operands;
    const bool isEquality =
        condition.kind == Kind::Operation && (condition.op == Op::Equal || condition.op == Op::NotEqual);
    const bool whenEqual = when == (condition.op == Op::Equal);
    if (condition.kind == Kind::Constant) {
        if ((condition.k.whole != 0) == when)
            jump(label);
    } else if (condition.kind == Kind::And || condition.kind == Kind::Or) {
        const bool decisive = condition.kind == Kind::Or;
        Label skip;
        branch(operands[0], decisive, decisive == when ? label : skip);
        branch(operands[1], when, label);
        bind(skip);
    } else if (condition.kind == Kind::Conditional) {
        Label otherwise;
        Label end;
        branch(operands[0], false, otherwise);
        branch(operands[1], when, label);
        jump(end);
        bind(otherwise);
        branch(operands[2], when, label);
        bind(end);
    } else if (isEquality && operands[1].kind == Kind::Constant && operands[1].k.whole == 0) {
        if (operands[0].type->kind == Type::Kind::Boolean)
            branch(operands[0], !whenEqual, label);
        else
            jumpIf(whenEqual ? Op::JumpIfZero : Op::JumpIfNotZero, evaluate(operands[0]), 0, label);
    } else if (isEquality) {
        const std::array<int, 2> pair = operandsOf(condition);
        jumpIf(whenEqual ? Op::JumpIfEqual : Op::JumpIfNotEqual, pair[0], pair[1], label);
    } else if (condition.kind == Kind::Operation && (condition.op == Op::Less || condition.op == Op::LessOrEqual)) {
        // The opposite of a < b is b <= a.
        const std::array<int, 2> pair = operandsOf(condition);
        jumpIf(when == (condition.op == Op::Less) ? Op::JumpIfLess : Op::JumpIfLessOrEqual, pair[when ? 0 : 1],
               pair[when ? 1 : 0], label);
    } else {
        jumpIf(when ? Op::JumpIfNotZero : Op::JumpIfZero, evaluate(condition), 0, label);
    }
    top = mark;
}

} // namespace shufflescope::snippets
