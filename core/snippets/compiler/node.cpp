#include "core/snippets/compiler/node.h"

#include "core/snippets/runtime/arithmetic.h"

namespace shufflescope::snippets {

Node constantNode(const Type *type, Value value, Position at)
{
    return {Node::Kind::Constant, type, at, value};
}

Node textNode(const QString &text, Position at)
{
    return {Node::Kind::Text, builtins().string, at, {}, Op::String, {}, text};
}

Node localNode(const Type *type, int index, Position at)
{
    return {Node::Kind::Local, type, at, index};
}

Node operation(Op op, const Type *type, Position at, Node &&operand, Value k)
{
    if (isArithmetic(op) && operand.isConstant())
        return constantNode(type, compute(op, operand.k), at);
    Node node{Node::Kind::Operation, type, at, k, op};
    node.add(std::move(operand));
    return node;
}

Node operation(Op op, const Type *type, Position at, Node &&left, Node &&right)
{
    const bool throws = (op == Op::Divide || op == Op::Remainder) && right.k.whole == 0;
    if (isArithmetic(op) && left.isConstant() && right.isConstant() && !throws) {
        // Equal string constants are one object.
        return left.kind == Node::Kind::Text ? constantNode(type, compute(op, left.text == right.text, true), at)
                                             : constantNode(type, compute(op, left.k, right.k), at);
    }
    Node node{Node::Kind::Operation, type, at, {}, op};
    node.add(std::move(left));
    node.add(std::move(right));
    return node;
}

Node invocation(Op op, const Type *type, Position at, std::vector<Node> &&operands, Value k)
{
    Node node{Node::Kind::Invocation, type, at, k, op};
    for (Node &operand : operands)
        node.add(std::move(operand));
    return node;
}

Node assignmentNode(Node &&target, Node &&value, Position at)
{
    Node node{Node::Kind::Assignment, target.type, at};
    node.add(std::move(target));
    node.add(std::move(value));
    node.assigns = true;
    return node;
}

} // namespace shufflescope::snippets
