#include "core/java/compiler/checker.h"
#include "core/java/compiler/operators.h"

namespace shufflescope::java {

using Kind = Node::Kind;

Node Checker::assignment(const Expression &syntax)
{
    const bool isCompound = syntax.text != u"=";
    Node target = place(syntax.operands[0], isCompound);
    const Type *type = target.type;
    if (!isCompound)
        return store(std::move(target), assigned(syntax.operands[1], type));

    Node steps;
    evaluateOnce(target, steps);
    Node result = binaryOperation(m_classes, syntax.text.chopped(1), target, value(syntax.operands[1]), syntax.at);
    // `a += b` casts its result, so it may narrow without a word. A box takes only its own type.
    const bool narrows = type->isPrimitive() && result.type->isPrimitive();
    steps.operands.push_back(
        store(std::move(target), narrows ? convert(std::move(result), type) : assigned(std::move(result), type)));
    return sequenceNode(std::move(steps.locals), std::move(steps.operands));
}

Node Checker::increment(const Expression &syntax, bool givesOldValue)
{
    Node target = place(syntax.operands[0], true);
    const Type *type = target.type;
    const Type *number = unboxed(m_classes, type);
    if (!number || !number->isNumber())
        fail(syntax.at, Message("Java", "The operator %1 cannot be used on %2.").arg(syntax.text).arg(describe(type)));
    Node steps;
    evaluateOnce(target, steps);
    Node old = target;
    if (givesOldValue) {
        old = localNode(steps.locals.emplace_back(newLocal(type)), syntax.at);
        steps.operands.push_back(assignNode(old, convert(target, type)));
    }
    const Node change = constantNode(Type::Kind::Int, syntax.text == u"++" ? 1 : -1, syntax.at);
    Node result = convert(binaryOperation(m_classes, u"+", old, change, syntax.at), number);
    steps.operands.push_back(store(std::move(target), convert(std::move(result), type)));
    if (givesOldValue)
        steps.operands.push_back(std::move(old));
    return sequenceNode(std::move(steps.locals), std::move(steps.operands));
}

Node Checker::place(const Expression &syntax, bool isRead)
{
    const bool isName = syntax.kind == Expression::Kind::Name || syntax.kind == Expression::Kind::Member;
    if (!isName && syntax.kind != Expression::Kind::Index)
        fail(syntax.at, Message("Java", "Only a variable, a field or an element of an array can be assigned to."));
    Node target = isName && !isRead ? namedValue(syntax) : value(syntax);
    Local *local = target.kind == Kind::Local ? target.local : nullptr;
    const Field *field = target.kind == Kind::Field || target.kind == Kind::Static ? target.field : nullptr;
    const bool changesLocal = local && (local->isInitialised || isRead);
    if ((changesLocal && local->isCaptured) || (field && !field->declaration))
        fail(syntax.at,
             Message("Java", "“%1” is used in a lambda or an inner class, so it cannot be changed.").arg(syntax.text));

    const bool initialises = field && field->owner == m_class && !m_closure && !field->declaration->initialiser &&
                             field->isStatic() == m_method->isStatic() &&
                             (m_method->isConstructor() || !m_method->declaration);
    const bool isFinal = local   ? local->isFinal && changesLocal
                         : field ? field->has(Modifiers::Final) && !initialises
                                 : target.kind != Kind::Element;
    if (isFinal)
        fail(syntax.at, Message("Java", "“%1” is final, so it cannot be changed.").arg(syntax.text));
    if (changesLocal)
        local->isReassigned = true;
    return target;
}

void Checker::evaluateOnce(Node &place, Node &steps)
{
    for (Node &part : place.operands) {
        if (part.kind == Kind::Local && part.local == m_this)
            continue;
        Node copy = localNode(steps.locals.emplace_back(newLocal(part.type)), part.at);
        copy.verified = part.verified;
        steps.operands.push_back(assignNode(copy, std::move(part)));
        part = std::move(copy);
    }
}

/// A field of the type T holds what T's bound allows, whatever T is here.
Node Checker::store(Node place, Node value)
{
    if (place.verified)
        value = convert(std::move(value), place.verified->rawType);
    return assignNode(std::move(place), std::move(value));
}

} // namespace shufflescope::java
