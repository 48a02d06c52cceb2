#include "core/java/compiler/inference.h"

#include <algorithm>

namespace shufflescope::java {

using TypeKind = Type::Kind;

namespace {

const Type *followed(const Type *type)
{
    return type->solution ? followed(type->solution) : type;
}

/// Whether one of the unsolved Unknowns in the type passes the test.
bool anyUnknown(const Type *type, const auto &test)
{
    type = followed(type);
    if (type->is(TypeKind::Unknown))
        return test(type);
    const auto hasOne = [&](const Type *part) { return part && anyUnknown(part, test); };
    return hasOne(type->element) || hasOne(type->outer) || std::ranges::any_of(type->arguments, hasOne);
}

class Constraints {
public:
    explicit Constraints(ClassTable &classes) : m_classes(classes) {}

    void subtype(const Type *type, const Type *supertype)
    {
        type = readable(m_classes, type);
        supertype = readable(m_classes, supertype);
        if (type == supertype || type->kind <= TypeKind::Null || supertype->kind <= TypeKind::Null || --m_fuel < 0)
            return;
        // What lies below an Unknown must lie below all that is above it.
        if (type->is(TypeKind::Unknown) && addBound(type->upperBounds, supertype)) {
            for (const Type *lower : std::vector(type->lowerBounds))
                subtype(lower, supertype);
        }
        if (supertype->is(TypeKind::Unknown) && addBound(supertype->lowerBounds, type)) {
            for (const Type *upper : std::vector(supertype->upperBounds))
                subtype(type, upper);
        }
        if (type->is(TypeKind::Array) && supertype->is(TypeKind::Array))
            subtype(type->element, supertype->element);
        if (type->is(TypeKind::Unknown) || supertype->arguments.empty())
            return;
        const Type *seen = asSupertype(m_classes, type, supertype->declaration);
        for (size_t i = 0; seen && i < seen->arguments.size(); ++i)
            contained(seen->arguments[i], supertype->arguments[i]);
    }

    void same(const Type *a, const Type *b)
    {
        a = followed(a);
        b = followed(b);
        if (a == b || --m_fuel < 0)
            return;
        if (a->is(TypeKind::Unknown) || b->is(TypeKind::Unknown))
            return a->is(TypeKind::Unknown) ? settle(a, b) : settle(b, a);
        if (a->element && a->kind == b->kind)
            same(a->element, b->element);
        for (size_t i = 0; a->declaration == b->declaration && i < std::min(a->arguments.size(), b->arguments.size());
             ++i)
            same(a->arguments[i], b->arguments[i]);
    }

    void settle(const Type *unknown, const Type *solution)
    {
        // Either bound of a wildcard serves for the type that it stands for.
        solution = solution->is(TypeKind::Wildcard) ? solution->element : solution;
        if (!solution->isReference() || anyUnknown(solution, [&](const Type *part) { return part == unknown; }))
            return;
        unknown->solution = solution;
        for (const Type *lower : unknown->lowerBounds)
            subtype(lower, solution);
        for (const Type *upper : unknown->upperBounds)
            subtype(solution, upper);
    }

private:
    static bool addBound(std::vector<const Type *> &bounds, const Type *bound)
    {
        const bool isNew = std::ranges::find(bounds, bound) == bounds.end();
        if (isNew)
            bounds.push_back(bound);
        return isNew;
    }

    void contained(const Type *given, const Type *needed)
    {
        if (!needed->is(TypeKind::Wildcard))
            same(given, needed);
        else if (!needed->isLowerBound)
            subtype(given, needed->element);
        else if (!given->is(TypeKind::Wildcard) || given->isLowerBound)
            subtype(needed->element, given->is(TypeKind::Wildcard) ? given->element : given);
    }

    ClassTable &m_classes;
    /// Bounds such as `T extends Comparable<T>` can go on producing constraints for ever.
    int m_fuel = 400;
};

const Type *bestSolution(ClassTable &classes, const Type *unknown)
{
    const Type *best = nullptr;
    for (const Type *lower : std::vector(unknown->lowerBounds)) {
        if (lower != unknown && !lower->is(TypeKind::Unknown))
            best = best ? commonSupertype(classes, best, solved(classes, lower)) : solved(classes, lower);
    }
    if (best)
        return best;
    for (const Type *upper : unknown->upperBounds) {
        if (!upper->is(TypeKind::Unknown) && (!best || isErasedSubtype(classes, upper, best)) &&
            upper->declaration != classes.object())
            best = upper;
    }
    return best ? solved(classes, best) : classes.object()->rawType;
}

} // namespace

Bindings unknownsFor(ClassTable &classes, const std::vector<const Type *> &variables, const Type *owner,
                     const Member *member)
{
    Bindings bindings;
    for (const Type *variable : variables)
        bindings.emplace_back(variable, classes.keep(Type{TypeKind::Unknown}));
    for (const auto &[variable, unknown] : bindings) {
        for (const Type *bound : variable->upperBounds) {
            unknown->upperBounds.push_back(member ? memberType(classes, owner, *member, bound, Use::Passed, bindings)
                                                  : substitute(classes, bound, bindings));
        }
    }
    return bindings;
}

void requireSubtype(ClassTable &classes, const Type *type, const Type *supertype)
{
    Constraints(classes).subtype(type, supertype);
}

bool hasUnknowns(const Type *type)
{
    return anyUnknown(type, [](const Type *) { return true; });
}

bool hasUnboundUnknowns(const Type *type)
{
    return anyUnknown(type, [](const Type *unknown) {
        return std::ranges::all_of(unknown->lowerBounds,
                                   [](const Type *lower) { return lower->is(TypeKind::Unknown); });
    });
}

const Type *solved(ClassTable &classes, const Type *type)
{
    if (type->is(TypeKind::Unknown) && !type->solution) {
        // While its bounds are solved, its erasure stands in for it wherever they mention it.
        type->solution = erasure(classes, type)->rawType;
        Constraints(classes).settle(type, bestSolution(classes, type));
    }
    if (type->solution)
        return solved(classes, type->solution);
    if (!type->element && type->arguments.empty() && !type->outer)
        return type;
    Type result = *type;
    for (const Type *&argument : result.arguments)
        argument = solved(classes, argument);
    result.element = type->element ? solved(classes, type->element) : nullptr;
    result.outer = type->outer ? solved(classes, type->outer) : nullptr;
    const bool isSame =
        result.arguments == type->arguments && result.element == type->element && result.outer == type->outer;
    return isSame ? type : classes.keep(std::move(result));
}

} // namespace shufflescope::java
