#include "core/snippets/compiler/checker.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/conversions.h"
#include "core/snippets/compiler/operators.h"

namespace shufflescope::snippets {

using Form = Expression::Kind;

Node Checker::check(const Expression &expression)
{
    const Nesting nesting(m_depth, expression.at);
    switch (expression.kind) {
    case Form::Number:
        return numberLiteral(expression.text, false, expression.at);
    case Form::Character:
        return constantNode(builtins().charType, expression.text.front().unicode(), expression.at);
    case Form::String:
        return textNode(expression.text, expression.at);
    case Form::Keyword:
        return keyword(expression);
    case Form::Name:
        return name(expression, false);
    case Form::Member:
        return member(expression, false);
    case Form::Call:
        return plainCall(expression);
    case Form::MemberCall:
        return memberCall(expression);
    case Form::Index:
        return element(expression);
    case Form::Prefix:
        return expression.text.size() == 2 ? assignment(expression) : prefix(expression);
    case Form::Postfix:
    case Form::Assignment:
        return assignment(expression);
    case Form::Binary:
        return binary(expression);
    case Form::Conditional:
        return conditional(expression);
    case Form::Cast:
    case Form::InstanceOf:
    case Form::ClassLiteral:
        return typeOperator(expression);
    case Form::New:
        return creation(expression);
    case Form::NewArray:
        return newArray(expression);
    case Form::ArrayLiteral:
        break;
    }
    return arrayLiteral(expression, m_table.resolve(expression.type, m_scope.owner));
}

Node Checker::initialiser(const Expression &expression, const Type *type)
{
    if (expression.kind == Form::ArrayLiteral && expression.type.name.isEmpty())
        return arrayLiteral(expression, type);
    return assigned(check(expression), type);
}

Node Checker::self(Position at) const
{
    if (m_scope.isStatic)
        reject(at, Message("Java", "This needs an object, but the code here is static and has no this."));
    return localNode(m_scope.owner.type, 0, at);
}

Node Checker::keyword(const Expression &expression) const
{
    if (expression.text == u"this")
        return self(expression.at);
    if (expression.text == u"super")
        reject(expression.at, Message("Java", "super can only stand before the call of a method."));
    const Type *type = expression.text == u"null" ? builtins().nullType : builtins().booleanType;
    return constantNode(type, expression.text == u"true", expression.at);
}

Node Checker::element(const Expression &expression)
{
    Node array = check(expression.operands[0]);
    if (array.type->kind != Type::Kind::Array)
        reject(expression.at,
               Message("Java", "Square brackets work on arrays, and this is of type %1.").arg(array.type->name));
    const Type *type = array.type->element;
    return operation(Op::GetElement, type, expression.at, std::move(array),
                     assigned(check(expression.operands[1]), builtins().intType));
}

Node Checker::prefix(const Expression &expression)
{
    const Expression &operand = expression.operands[0];
    const bool isLiteral = operand.kind == Form::Number;
    return unaryOperator(expression.text,
                         isLiteral ? numberLiteral(operand.text, expression.text == u"-", operand.at) : check(operand),
                         expression.at);
}

Node Checker::binary(const Expression &expression)
{
    Node left = check(expression.operands[0]);
    Node result = binaryOperator(expression.text, std::move(left), check(expression.operands[1]), expression.at);
    m_table.spendConstant(result);
    return result;
}

Node Checker::conditional(const Expression &expression)
{
    Node condition = check(expression.operands[0]);
    Node yes = check(expression.operands[1]);
    return conditionalOperator(std::move(condition), std::move(yes), check(expression.operands[2]), expression.at);
}

Node Checker::typeOperator(const Expression &expression)
{
    const Type *type = m_table.resolve(expression.type, m_scope.owner);
    if (expression.kind == Form::ClassLiteral)
        return {Node::Kind::Operation, builtins().named(u"Class"), expression.at, type->erased(), Op::ClassObject};
    Node operand = check(expression.operands[0]);
    if (expression.kind == Form::Cast)
        return cast(std::move(operand), type, expression.at);
    if (!isCastable(operand.type, type))
        reject(expression.at, Message("Java", "A value of type %1 can never be an instance of %2.")
                                  .arg(operand.type->name)
                                  .arg(type->name));
    return operation(Op::InstanceOf, builtins().booleanType, expression.at, std::move(operand), type->erased());
}

Node Checker::target(const Expression &expression)
{
    const Nesting nesting(m_depth, expression.at);
    if (expression.kind == Form::Index)
        return element(expression);
    if (expression.kind != Form::Name && expression.kind != Form::Member)
        reject(expression.at, Message("Java", "Only a variable can be assigned to. To compare two values, write ==."));
    return expression.kind == Form::Name ? name(expression, true) : member(expression, true);
}

Node Checker::assignment(const Expression &expression)
{
    const Position at = expression.at;
    Node variable = target(expression.operands[0]);
    const Type *type = variable.type;
    if (expression.text == u"=")
        return assignmentNode(std::move(variable), assigned(check(expression.operands[1]), type), at);

    const bool steps = expression.kind != Form::Assignment;
    if (steps && !type->unboxed()->isNumeric())
        reject(at, Message("Java", "The operator %1 does not work on %2.").arg(expression.text).arg(type->name));
    Node value = binaryOperator(expression.text.chopped(1), {Node::Kind::Previous, type, at},
                                steps ? constantNode(builtins().intType, 1, at) : check(expression.operands[1]), at);
    Node result = assignmentNode(std::move(variable),
                                 steps ? converted(std::move(value), type) : cast(std::move(value), type, at), at);
    result.isCompound = true;
    result.yieldsPrevious = expression.kind == Form::Postfix;
    return result;
}

Node Checker::newArray(const Expression &expression)
{
    const Type *type = m_table.resolve(expression.type, m_scope.owner);
    Node made = invocation(Op::NewArray, type, expression.at, {}, type);
    for (const Expression &length : expression.operands)
        made.add(assigned(check(length), builtins().intType));
    if (made.operands.empty())
        reject(expression.at, Message("Java", "A new array needs a length, or its elements in braces."));
    return made;
}

Node Checker::arrayLiteral(const Expression &expression, const Type *type)
{
    if (type->kind != Type::Kind::Array)
        reject(expression.at,
               Message("Java", "Braces make an array, but a value of type %1 is needed here.").arg(type->name));
    Node made = invocation(Op::ArrayOf, type, expression.at, {}, type);
    for (const Expression &item : expression.operands)
        made.add(initialiser(item, type->element));
    return made;
}

} // namespace shufflescope::snippets
