#include "core/java/compiler/node.h"

#include "core/java/runtime/arithmetic.h"

#include <algorithm>

namespace shufflescope::java {

using Kind = Node::Kind;

Node constantNode(Type::Kind kind, Value value, Position at)
{
    return {.kind = Kind::Constant, .type = basicType(kind), .at = at, .constant = {value}};
}

Node localNode(Local *local, Position at)
{
    return {.kind = Kind::Local, .type = local->type, .at = at, .local = local};
}

Node assignNode(Node place, Node value)
{
    Node assignment{Kind::Assign, place.type, place.at};
    assignment.operands = vectorOf(std::move(place), std::move(value));
    return assignment;
}

Node operationNode(Op op, Type::Kind result, std::vector<Node> operands)
{
    const Position at = operands.front().at;
    const auto isConstant = [](const Node &operand) {
        return operand.kind == Kind::Constant && operand.type->isPrimitive();
    };
    const Value last = operands.back().constant.value;
    if (std::ranges::all_of(operands, isConstant) && !(dividesWholes(op) && last.whole == 0))
        return constantNode(result, compute(op, operands.front().constant.value, last), at);
    return {.kind = Kind::Operation, .type = basicType(result), .at = at, .operands = std::move(operands), .op = op};
}

Node notNode(Node operand)
{
    const Position at = operand.at;
    if (operand.kind == Kind::Constant)
        return constantNode(Type::Kind::Boolean, operand.constant.value.whole == 0, at);
    return {Kind::Not, basicType(Type::Kind::Boolean), at, vectorOf(std::move(operand))};
}

Node ifNode(Node condition, Node then, Node otherwise)
{
    Node choice{.kind = Kind::Conditional, .at = condition.at};
    choice.operands = vectorOf(std::move(condition), std::move(then), std::move(otherwise));
    return choice;
}

Node labelNode(int label)
{
    return {.kind = Kind::Label, .label = label};
}

Node gotoNode(int label, Position at)
{
    return {.kind = Kind::Goto, .at = at, .label = label};
}

Node sequenceNode(std::vector<Local *> locals, std::vector<Node> steps)
{
    Node block{Kind::Block, steps.back().type, steps.back().at};
    block.verified = steps.back().verified;
    block.operands = std::move(steps);
    block.locals = std::move(locals);
    return block;
}

Node primitiveCast(Node value, Type::Kind to)
{
    using enum Type::Kind;
    const Type::Kind from = value.type->kind;
    const auto apply = [&](Op op) { value = operationNode(op, to, vectorOf(std::move(value))); };
    if (from < Float && to >= Float)
        apply(to == Float ? Op::WholeToFloat : Op::WholeToDouble);
    else if (from == Double && to == Float)
        apply(Op::FractionToFloat);
    else if (from >= Float && to < Float)
        apply(to == Long ? Op::FractionToLong : Op::FractionToInt);
    else if (from == Long && to == Int)
        apply(Op::ToInt);
    if (from != to && to >= Byte && to <= Char)
        apply(to == Byte ? Op::ToByte : to == Short ? Op::ToShort : Op::ToChar);
    value.type = basicType(to);
    return value;
}

} // namespace shufflescope::java
