#include "core/java/model/generics.h"

#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {

using Kind = Type::Kind;

namespace {

/// From Boolean to Double.
constexpr std::array<QStringView, 8> boxNames = {u"java.lang.Boolean",   u"java.lang.Byte",    u"java.lang.Short",
                                                 u"java.lang.Character", u"java.lang.Integer", u"java.lang.Long",
                                                 u"java.lang.Float",     u"java.lang.Double"};

void addBindings(const Type *type, Bindings &bindings)
{
    for (; type; type = type->outer) {
        for (size_t i = 0; i < type->arguments.size(); ++i)
            bindings.emplace_back(type->declaration->typeParameters()[i], type->arguments[i]);
    }
}

const Type *wildcard(ClassTable &classes, const Type *bound, bool isLower)
{
    return classes.keep(Type{.kind = Kind::Wildcard, .element = bound, .isLowerBound = isLower});
}

/// The first of an Unknown's bounds that says something.
const Type *bestGuess(const Type *unknown)
{
    for (const auto *bounds : {&unknown->lowerBounds, &unknown->upperBounds}) {
        for (const Type *bound : *bounds) {
            const Type *innermost = bound;
            while (innermost->is(Kind::Array))
                innermost = innermost->element;
            if (!innermost->is(Kind::Unknown))
                return bound;
        }
    }
    return nullptr;
}

Class *sharedClass(ClassTable &classes, const Type *a, const Type *b)
{
    Class *shared = erasure(classes, a);
    while (!classes.isSubclass(erasure(classes, b), shared))
        shared = classes.supertypesOf(shared).front()->declaration;
    return shared;
}

/// Object may be all that inference has found out, so it proves nothing.
bool isDefinite(ClassTable &classes, const Type *type)
{
    return type->is(Kind::Class) && type->declaration != classes.object();
}

} // namespace

const Type *arrayType(ClassTable &classes, const Type *element)
{
    return classes.keep(Type{.kind = Kind::Array, .element = element});
}

Class *erasure(ClassTable &classes, const Type *type)
{
    switch (type->kind) {
    case Kind::Class:
        return type->declaration;
    case Kind::Array:
        return classes.arrayOf(erasure(classes, type->element));
    case Kind::Variable:
        return type->upperBounds.empty() ? classes.object() : erasure(classes, type->upperBounds.front());
    case Kind::Wildcard:
        return type->isLowerBound ? classes.object() : erasure(classes, type->element);
    case Kind::Unknown: {
        const Type *guess = type->solution ? type->solution : bestGuess(type);
        return guess ? erasure(classes, guess) : classes.object();
    }
    case Kind::Null:
        return classes.object();
    default:
        return classes.primitive(type->kind);
    }
}

const Type *readable(ClassTable &classes, const Type *type)
{
    if (type->is(Kind::Wildcard))
        return type->isLowerBound ? classes.object()->rawType : readable(classes, type->element);
    return type->solution ? readable(classes, type->solution) : type;
}

const Type *substitute(ClassTable &classes, const Type *type, const Bindings &bindings)
{
    if (type->is(Kind::Variable)) {
        const auto bound = std::ranges::find(bindings, type, &Bindings::value_type::first);
        return bound == bindings.end() ? type : bound->second;
    }
    if (type->element) {
        const Type *element = substitute(classes, type->element, bindings);
        if (element == type->element)
            return type;
        const Type *plain = element->is(Kind::Wildcard) ? element->element : element;
        if (type->is(Kind::Array))
            return arrayType(classes, readable(classes, element));
        return wildcard(classes, type->isLowerBound ? plain : readable(classes, element), type->isLowerBound);
    }
    if (bindings.empty() || (type->arguments.empty() && !type->outer))
        return type;
    Type result = *type;
    for (const Type *&argument : result.arguments)
        argument = substitute(classes, argument, bindings);
    result.outer = type->outer ? substitute(classes, type->outer, bindings) : nullptr;
    return result.arguments == type->arguments && result.outer == type->outer ? type : classes.keep(std::move(result));
}

bool isRaw(const Type *type)
{
    if (!type->is(Kind::Class))
        return false;
    const Type *generic = type->declaration->thisType;
    return type->arguments.size() < generic->arguments.size() ||
           (generic->outer && (!type->outer || isRaw(type->outer)));
}

const Type *asSupertype(ClassTable &classes, const Type *type, Class *ancestor)
{
    type = readable(classes, type);
    if (type->is(Kind::Variable)) {
        for (const Type *bound : type->upperBounds) {
            if (const Type *found = asSupertype(classes, bound, ancestor))
                return found;
        }
    }
    if (type->declaration == ancestor)
        return type;
    if (!classes.isSubclass(erasure(classes, type), ancestor))
        return nullptr;
    if (!type->is(Kind::Class) || isRaw(type) || ancestor->thisType == ancestor->rawType)
        return ancestor->rawType;
    Bindings bindings;
    addBindings(type, bindings);
    for (const Type *supertype : classes.supertypesOf(type->declaration)) {
        if (classes.isSubclass(supertype->declaration, ancestor))
            return asSupertype(classes, substitute(classes, supertype, bindings), ancestor);
    }
    return nullptr;
}

const Type *memberType(ClassTable &classes, const Type *receiver, const Member &member, const Type *declared, Use use,
                       Bindings bindings)
{
    if (!declared->isReference())
        return declared;
    if (const Type *owner = receiver && !member.isStatic() ? asSupertype(classes, receiver, member.owner) : nullptr) {
        if (isRaw(owner))
            return erasure(classes, declared)->rawType;
        addBindings(owner, bindings);
    }
    const Type *type = substitute(classes, declared, bindings);
    if (!type->is(Kind::Wildcard))
        return type;
    // What `?` stands for still has the bound of its variable.
    const Type *bound = use == Use::Passed ? type->element : readable(classes, type);
    return bound->declaration == classes.object() ? erasure(classes, declared)->rawType : bound;
}

const Type *boxed(ClassTable &classes, const Type *type)
{
    return type->isPrimitive() ? classes.library(boxNames.at(static_cast<size_t>(type->kind) - 1).toString())->rawType
                               : type;
}

const Type *unboxed(ClassTable &classes, const Type *type)
{
    if (!type->isReference())
        return type->isPrimitive() ? type : nullptr;
    const auto *box = std::ranges::find(boxNames, QStringView(erasure(classes, type)->name));
    return box == boxNames.end() ? nullptr : basicType(static_cast<Kind>(box - boxNames.begin() + 1));
}

bool widens(Kind from, Kind to)
{
    return from == to || (from >= Kind::Byte && from < to && to != Kind::Char);
}

bool isErasedSubtype(ClassTable &classes, const Type *type, const Type *supertype)
{
    type = readable(classes, type);
    if (type->is(Kind::Null))
        return true;
    // An Unknown without a value below it can still become whatever is needed.
    if (type->is(Kind::Unknown) && type->lowerBounds.empty())
        return true;
    if (type->is(Kind::Array) && supertype->is(Kind::Array) && type->element->isReference())
        return supertype->element->isReference() && isErasedSubtype(classes, type->element, supertype->element);
    const auto isBelow = [&](const Type *bound) { return isErasedSubtype(classes, bound, supertype); };
    return classes.isSubclass(erasure(classes, type), erasure(classes, supertype)) ||
           (type->is(Kind::Variable) && std::ranges::any_of(type->upperBounds, isBelow));
}

bool converts(ClassTable &classes, const Type *from, const Type *to, bool mayBox)
{
    if (from->is(Kind::Void) || to->is(Kind::Void) || (from->isPrimitive() != to->isPrimitive() && !mayBox))
        return false;
    if (!to->isPrimitive())
        return isErasedSubtype(classes, boxed(classes, from), to);
    const Type *primitive = unboxed(classes, from);
    return primitive ? widens(primitive->kind, to->kind)
                     : from->is(Kind::Unknown) && !from->solution && from->lowerBounds.empty();
}

bool haveDistinctArguments(ClassTable &classes, const Type *from, const Type *to)
{
    const Type *seen =
        to->arguments.empty() || !from->isReference() ? nullptr : asSupertype(classes, from, to->declaration);
    for (size_t i = 0; seen && i < seen->arguments.size(); ++i) {
        const Type *given = seen->arguments[i];
        const Type *needed = to->arguments[i];
        const Type *bound = needed->is(Kind::Wildcard) ? needed->element : needed;
        if (!isDefinite(classes, given) || !isDefinite(classes, bound))
            continue;
        const bool fits = needed == bound        ? given->declaration == needed->declaration
                          : needed->isLowerBound ? isErasedSubtype(classes, bound, given)
                                                 : isErasedSubtype(classes, given, bound);
        if (!fits)
            return true;
    }
    return false;
}

bool mayBeSameObject(ClassTable &classes, const Type *a, const Type *b)
{
    if (isErasedSubtype(classes, a, b) || isErasedSubtype(classes, b, a))
        return true;
    const Class *first = erasure(classes, a);
    const Class *second = erasure(classes, b);
    if (first->hasReferenceElements && second->hasReferenceElements)
        return mayBeSameObject(classes, first->element->rawType, second->element->rawType);
    return (first->isInterface && !second->has(Modifiers::Final)) ||
           (second->isInterface && !first->has(Modifiers::Final));
}

const Type *commonSupertype(ClassTable &classes, const Type *a, const Type *b)
{
    if (a == b || b->is(Kind::Null))
        return a;
    if (a->is(Kind::Null))
        return b;
    if (a->is(Kind::Array) && b->is(Kind::Array) && a->element->isReference() && b->element->isReference())
        return arrayType(classes, commonSupertype(classes, a->element, b->element));
    // Java would take all that they share. One with methods is the one that code goes on to use.
    for (Class *shared : classes.ancestorsOf(erasure(classes, a))) {
        const Type *second = asSupertype(classes, b, shared);
        if (!second || shared == classes.object() ||
            (shared->isInterface && shared->methods.empty() && shared->supertypes.size() < 2))
            continue;
        const Type *first = asSupertype(classes, a, shared);
        if (!first->is(Kind::Class) || isRaw(first) || isRaw(second))
            return shared->rawType;
        Type result = *first;
        for (size_t i = 0; i < result.arguments.size(); ++i) {
            const Type *&argument = result.arguments[i];
            const Type *other = second->arguments[i];
            if (argument->is(Kind::Unknown) && !argument->solution)
                argument = other;
            else if (!other->is(Kind::Unknown) &&
                     (argument->kind != other->kind || erasure(classes, argument) != erasure(classes, other)))
                argument = wildcard(classes, sharedClass(classes, argument, other)->rawType, false);
        }
        return classes.keep(std::move(result));
    }
    return classes.object()->rawType;
}

} // namespace shufflescope::java
