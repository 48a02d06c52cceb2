#include "core/snippets/compiler/conversions.h"

#include "core/base/literals.h"
#include "core/snippets/runtime/arithmetic.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

Message whyNotAssignable(const Type *from, const Type *to)
{
    if (from->kind == Kind::Void)
        return Message("Java", "This method returns nothing, but a value of type %1 is needed here.").arg(to->name);
    if (from->unboxed()->isNumeric() && to->isNumeric()) {
        return Message("Java",
                       "This value is of type %1, but %2 is needed here, and converting it could lose information. "
                       "Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.")
            .arg(from->name)
            .arg(to->name)
            .arg(builtins().boxOf(from->unboxed())->name);
    }
    if (from->kind == Kind::NumberWritable || (from->kind == Kind::Text && to == builtins().string)) {
        return Message("Java", "This value is of type %1, but %2 is needed here. Its method %3 gives the value inside.")
            .arg(from->name)
            .arg(to->name)
            .arg(from->kind == Kind::Text ? u"toString()"_s : u"get()"_s);
    }
    if (to->isReference() && to->isA(from->erased()) && to->erased() != from->erased())
        return Message("Java", "This value is of type %1, but %2 is needed here. Cast it with (%2).")
            .arg(from->name)
            .arg(to->name);
    return Message("Java", "This value is of type %1, but %2 is needed here.").arg(from->name).arg(to->name);
}

} // namespace

bool isSubtype(const Type *from, const Type *to)
{
    if (from->isNumeric() && to->isNumeric())
        return from == to || (from->kind < to->kind && to->kind != Kind::Char);
    return from->kind != Kind::Void && from->isA(to) &&
           (from->arguments.empty() || to->arguments.empty() || from->arguments == to->arguments);
}

bool isConvertible(const Type *from, const Type *to)
{
    if (from->isPrimitive() && to->isReference())
        return builtins().boxOf(from)->isA(to);
    return isSubtype(to->isPrimitive() ? from->unboxed() : from, to);
}

bool isCastable(const Type *from, const Type *to)
{
    if (!from->isReference() || !to->isReference())
        return false;
    // Only a class that is not final can have a subclass that implements some interface.
    const auto isOpen = [](const Type *t) { return t->kind == Kind::Abstract || t->kind == Kind::Instance; };
    return from->isA(to) || to->isA(from) ||
           (isOpen(from) && isOpen(to) && (from->kind == Kind::Abstract || to->kind == Kind::Abstract));
}

const Type *commonSupertype(const Type *a, const Type *b)
{
    if (isSubtype(a, b) || isSubtype(b, a))
        return isSubtype(a, b) ? b : a;
    return *std::find_if(a->supertypes.begin(), a->supertypes.end(), [&](const Type *above) { return b->isA(above); });
}

bool isConstantThatFits(const Node &node, const Type *type)
{
    return node.isConstant() && node.type->kind <= Kind::Int && type->kind < Kind::Int &&
           converted(Node(node), type).k.whole == node.k.whole;
}

Node converted(Node &&node, const Type *to)
{
    const Position at = node.at;
    if (to->isReference() && !node.type->isPrimitive())
        return std::move(node);
    if (to->isReference()) {
        const Type *box = to->kind == Kind::Box ? to : builtins().boxOf(node.type);
        return operation(Op::Box, box, at, converted(std::move(node), box->element), box);
    }
    const Type *from = node.type->unboxed();
    Node result = node.type == from ? std::move(node) : operation(Op::Unbox, from, at, std::move(node));
    for (const Op step : castSteps(from, to))
        result = operation(step, to, at, std::move(result));
    result.type = to;
    return result;
}

Node assigned(Node &&node, const Type *to)
{
    if (!isConvertible(node.type, to) && !isConstantThatFits(node, to->unboxed()))
        reject(node.at, whyNotAssignable(node.type, to));
    return converted(std::move(node), to);
}

Node cast(Node &&node, const Type *to, Position at)
{
    const Type *from = node.type;
    if (isConvertible(from, to) || (from->isNumeric() && to->isNumeric())) {
        Node result = converted(std::move(node), to);
        result.type = to;
        return result;
    }
    const Type *checked = to->isPrimitive() ? builtins().boxOf(to) : to;
    if (!isCastable(from, checked) || from->kind == Kind::Null)
        reject(at, Message("Java", "A value of type %1 cannot be cast to %2.").arg(from->name).arg(to->name));
    return converted(operation(Op::Cast, checked, at, std::move(node), checked->erased()), to);
}

} // namespace shufflescope::snippets
