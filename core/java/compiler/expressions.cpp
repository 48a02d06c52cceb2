#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/compiler/literals.h"
#include "core/java/compiler/operators.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool isKnownWhileRunning(const Type *type)
{
    if (type->is(Type::Kind::Array))
        return isKnownWhileRunning(type->element);
    return !type->is(Type::Kind::Variable) &&
           std::ranges::all_of(type->arguments, [](const Type *each) { return each->is(Type::Kind::Wildcard); });
}

bool isCastable(ClassTable &classes, const Type *from, const Type *to)
{
    if (from->is(Type::Kind::Void) || to->is(Type::Kind::Void))
        return false;
    if (from->isPrimitive())
        return to->isPrimitive() ? from->isNumber() == to->isNumber() : converts(classes, from, to, true);
    if (to->isPrimitive() && (unboxed(classes, from) || from->is(Type::Kind::Null)))
        return converts(classes, from, to, true);
    return mayBeSameObject(classes, from, boxed(classes, to));
}

} // namespace

Node Checker::expression(const Expression &syntax, const Type *target)
{
    using enum Expression::Kind;
    switch (syntax.kind) {
    case Number:
        return numberLiteral(syntax);
    case Character:
        return constantNode(Type::Kind::Char, syntax.text.front().unicode(), syntax.at);
    case String:
        return stringNode(m_classes, syntax.text, syntax.at);
    case Keyword:
        return keyword(syntax);
    case Name:
    case Member:
    case TypeOnly:
        requireDeclaredAbove(syntax);
        return namedValue(syntax);
    case Call:
    case MemberCall:
    case New:
    case InnerNew:
        return complete(invocation(syntax), target);
    case Index:
        return element(syntax);
    case Prefix:
        if (syntax.canBeStatement())
            return increment(syntax, false);
        return unaryOperation(m_classes, syntax.text, value(syntax.operands[0]), syntax.at);
    case Postfix:
        return increment(syntax, true);
    case Binary: {
        Node left = value(syntax.operands[0]);
        return binaryOperation(m_classes, syntax.text, std::move(left), value(syntax.operands[1]), syntax.at);
    }
    case Conditional:
        return conditional(syntax, target);
    case Assignment:
        return assignment(syntax);
    case Cast:
        return cast(syntax);
    case InstanceOf:
        return instanceOf(syntax);
    case NewArray: {
        std::vector<Node> lengths;
        for (const Expression &length : syntax.operands)
            lengths.push_back(assigned(length, basicType(Type::Kind::Int)));
        const Type *type = resolve(syntax.type);
        if (!isKnownWhileRunning(type))
            fail(syntax.at, Message("Java", "An array of the generic type %1 cannot be made.").arg(describe(type)));
        return newArray(type, std::move(lengths), syntax.at);
    }
    case ArrayLiteral:
        return arrayLiteral(syntax, target);
    case ClassLiteral:
        return classObject(resolve(syntax.type), syntax.at);
    case Lambda:
    case MethodReference:
        return function(syntax, target);
    case Switch:
        break;
    }
    return switchExpression(syntax, target);
}

Node Checker::value(const Expression &syntax)
{
    Node result = expression(syntax);
    if (result.type->is(Type::Kind::Void))
        fail(syntax.at, Message("Java", "“%1” returns nothing, but a value is needed here.").arg(syntax.text));
    return result;
}

Node Checker::condition(const Expression &syntax)
{
    return assigned(syntax, basicType(Type::Kind::Boolean));
}

Node Checker::keyword(const Expression &syntax)
{
    if (syntax.text == u"super")
        fail(syntax.at, Message("Java", "“%1” cannot stand here.").arg(syntax.text));
    if (syntax.text != u"this")
        return constantNode(syntax.text == u"null" ? Type::Kind::Null : Type::Kind::Boolean, syntax.text == u"true",
                            syntax.at);
    const Class *named = syntax.type.name.isEmpty() ? m_class : erasure(m_classes, resolve(syntax.type));
    return enclosingInstance([&](const Class *type) { return type == named; }, syntax.text, syntax.at);
}

Node Checker::element(const Expression &syntax)
{
    Node array = value(syntax.operands[0]);
    const Type *type = array.type;
    if (!type->is(Type::Kind::Array))
        fail(syntax.at, Message("Java", "%1 is not an array.").arg(describe(type)));
    return {Node::Kind::Element, type->element, syntax.at,
            vectorOf(convert(std::move(array), type), assigned(syntax.operands[1], basicType(Type::Kind::Int)))};
}

Node Checker::conditional(const Expression &syntax, const Type *target)
{
    Node test = condition(syntax.operands[0]);
    Node a = expression(syntax.operands[1], target);
    Node b = expression(syntax.operands[2], target);
    const Type *type = primitiveChoice(m_classes, {&a, &b});
    if (!type && target && target->isReference() && !hasUnknowns(target) &&
        !(isString(m_classes, a.type) && isString(m_classes, b.type)))
        type = readable(m_classes, target);
    if (a.type->is(Type::Kind::Void) || b.type->is(Type::Kind::Void))
        fail(syntax.at, Message("Java", "The operator %1 cannot be used on %2 and %3.")
                            .arg(u"?:"_s)
                            .arg(describe(a.type))
                            .arg(describe(b.type)));
    if (!type && target && target->isPrimitive())
        type = target;
    if (!type)
        type = typeOfChoice(m_classes, {&a, &b});
    if (!type->is(Type::Kind::Null)) {
        a = assigned(std::move(a), type);
        b = assigned(std::move(b), type);
    }
    if (isConstant(m_classes, test) && isConstant(m_classes, a) && isConstant(m_classes, b))
        return test.constant.value.whole != 0 ? a : b;
    Node choice = ifNode(std::move(test), std::move(a), std::move(b));
    choice.type = type;
    choice.verified = type->isReference() ? erasure(m_classes, type) : nullptr;
    return choice;
}

Node Checker::cast(const Expression &syntax)
{
    const Type *type = resolve(syntax.type);
    const Expression &operand = syntax.operands[0];
    const bool isFunction =
        operand.kind == Expression::Kind::Lambda || operand.kind == Expression::Kind::MethodReference;
    Node result = isFunction ? function(operand, type) : value(operand);
    if (!isCastable(m_classes, result.type, type) && !(m_class->isLibrary && type->isReference()))
        fail(syntax.at, Message("Java", "%1 cannot be cast to %2.").arg(describe(result.type)).arg(describe(type)));
    return convert(std::move(result), type);
}

Node Checker::instanceOf(const Expression &syntax)
{
    Node object = value(syntax.operands[0]);
    const Type *type = resolve(syntax.type);
    if (!object.type->isReference() || !type->isReference() ||
        !(m_class->isLibrary || mayBeSameObject(m_classes, object.type, type)))
        fail(syntax.at, Message("Java", "%1 cannot be cast to %2.").arg(describe(object.type)).arg(describe(type)));
    const Type *boolean = basicType(Type::Kind::Boolean);
    const auto test = [&](Node operand) {
        return Node{.kind = Node::Kind::InstanceOf,
                    .type = boolean,
                    .at = syntax.at,
                    .operands = vectorOf(std::move(operand)),
                    .target = erasure(m_classes, type)};
    };
    if (syntax.text.isEmpty())
        return test(std::move(object));

    // The pattern's variable has a value only where the test is true, which the check of assignments enforces.
    Local *tested = newLocal(m_classes.object()->rawType);
    Local *bound = declare({{}, {}, syntax.at}, type);
    bound->name = syntax.text;
    Node binding =
        sequenceNode({}, vectorOf(assignNode(localNode(bound, syntax.at), convert(localNode(tested, syntax.at), type)),
                                  constantNode(Type::Kind::Boolean, true, syntax.at)));
    return sequenceNode({tested}, vectorOf(assignNode(localNode(tested, syntax.at), std::move(object)),
                                           Node{Node::Kind::And, boolean, syntax.at,
                                                vectorOf(test(localNode(tested, syntax.at)), std::move(binding))}));
}

Node Checker::classObject(const Type *type, Position at)
{
    if (type->is(Type::Kind::Variable))
        fail(
            at,
            Message("Java", "%1 is a type variable, whose class is not known while the program runs.").arg(type->name));
    const Type *named = type->is(Type::Kind::Void) ? m_classes.object()->rawType : boxed(m_classes, type);
    const Type *literal = m_classes.keep(Type{Type::Kind::Class, m_classes.library(u"java.lang.Class"_s), {named}});
    return {.kind = Node::Kind::ClassObject, .type = literal, .at = at, .target = erasure(m_classes, type)};
}

} // namespace shufflescope::java
