#include "core/java/model/members.h"

#include "core/java/model/generics.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool isInSamePackage(const Class *a, const Class *b)
{
    return a->isLibrary == b->isLibrary && a->package() == b->package();
}

bool isInheritedBy(const Member &member, const Class *heir)
{
    return member.owner == heir ||
           (!member.has(Modifiers::Private) &&
            (member.has(Modifiers::Public) || member.has(Modifiers::Protected) || isInSamePackage(member.owner, heir)));
}

void addMethods(ClassTable &classes, Class *type, const QString &name, std::vector<Method *> &found)
{
    for (Class *ancestor : classes.ancestorsOf(type)) {
        const auto nearer = static_cast<std::ptrdiff_t>(found.size());
        for (Method *method : ancestor->methodsByName.values(name)) {
            const auto replaces = [&](Method *other) { return overrides(classes, other, method, type); };
            const bool staysInInterface = ancestor != type && ancestor->isInterface && method->isStatic();
            if (!staysInInterface && std::none_of(found.begin(), found.begin() + nearer, replaces))
                found.push_back(method);
        }
    }
}

} // namespace

bool isAccessible(ClassTable &classes, const Member &member, Class *from)
{
    if (member.has(Modifiers::Private))
        return member.owner->outermost() == from->outermost();
    if (member.has(Modifiers::Public) || isInSamePackage(member.owner, from))
        return true;
    for (Class *heir = from; heir && member.has(Modifiers::Protected); heir = heir->enclosing) {
        if (classes.isSubclass(heir, member.owner))
            return true;
    }
    return false;
}

Field *findField(ClassTable &classes, Class *type, const QString &name)
{
    for (const Class *ancestor : classes.ancestorsOf(type)) {
        for (Field *field : ancestor->fields) {
            if (field->declaration && field->name == name)
                return field;
        }
    }
    return nullptr;
}

std::vector<Method *> findMethods(ClassTable &classes, const Type *type, const QString &name)
{
    std::vector<Method *> found;
    addMethods(classes, erasure(classes, type), name, found);
    for (size_t i = 1; type->is(Type::Kind::Variable) && i < type->upperBounds.size(); ++i)
        addMethods(classes, type->upperBounds[i]->declaration, name, found);
    return found;
}

bool overrides(ClassTable &classes, Method *method, Method *inherited, Class *within)
{
    if (method == inherited)
        return true;
    if (method->parameterCount() != inherited->parameterCount() || !isInheritedBy(*inherited, method->owner))
        return false;
    classes.withSignature(method);
    classes.withSignature(inherited);
    const auto seenIn = [&](Class *type, const Method *declaring, size_t index) {
        // A method's own type variable may be bounded by one of its class.
        const Type *declared = declaring->parameters[index];
        while (std::ranges::count(declaring->typeParameters, declared) > 0 && !declared->upperBounds.empty())
            declared = declared->upperBounds.front();
        return erasure(classes, memberType(classes, type->thisType, *declaring, declared, Use::Passed));
    };
    const bool isBelow = classes.isSubclass(method->owner, inherited->owner);
    for (size_t i = 0; i < method->parameters.size(); ++i) {
        Class *own = erasure(classes, method->parameters[i]);
        if (own != erasure(classes, inherited->parameters[i]) &&
            !(isBelow && own == seenIn(method->owner, inherited, i)) &&
            (isBelow || seenIn(within, method, i) != seenIn(within, inherited, i)))
            return false;
    }
    return true;
}

Method *findImplementation(ClassTable &classes, Class *type, Method *method)
{
    // A class's method wins over any interface's. Among interfaces, the one that extends the others wins.
    Method *best = nullptr;
    for (Class *ancestor : classes.ancestorsOf(type)) {
        for (Method *candidate : ancestor->methodsByName.values(method->name)) {
            if (candidate->isStatic() || (candidate->has(Modifiers::Private) && candidate != method))
                continue;
            if (best && !(classes.isSubclass(ancestor, best->owner) ||
                          (best->isAbstract() && !classes.isSubclass(best->owner, ancestor))))
                continue;
            if (!overrides(classes, candidate, method, type))
                continue;
            if (!ancestor->isInterface)
                return candidate->isAbstract() ? nullptr : candidate;
            best = candidate;
        }
    }
    return best && !best->isAbstract() ? best : nullptr;
}

Method *functionalMethod(ClassTable &classes, Class *type)
{
    if (!type->isInterface)
        return nullptr;
    Method *only = nullptr;
    for (const Class *ancestor : classes.ancestorsOf(type)) {
        for (Method *method : ancestor->methods) {
            // Comparator declares equals, which every object has already.
            if (!method->isAbstract() || findImplementation(classes, classes.object(), method) ||
                findImplementation(classes, type, method))
                continue;
            if (only && !(only->name == method->name && overrides(classes, only, method, type)))
                return nullptr;
            only = only ? only : method;
        }
    }
    return only ? classes.withSignature(only) : nullptr;
}

void requireOwnSignature(ClassTable &classes, Method *method)
{
    for (Method *other : method->owner->methodsByName.values(method->name)) {
        const auto erased = [&](const Type *type) { return erasure(classes, type); };
        if (other == method || other->parameterCount() != method->parameterCount() ||
            !std::ranges::equal(classes.withSignature(method)->parameters, classes.withSignature(other)->parameters, {},
                                erased, erased))
            continue;
        Method *later = other->declaration->at.line > method->declaration->at.line ? other : method;
        fail(later->declaration->at,
             Message("Java", "The class has %1 twice. Type arguments do not tell two methods apart.")
                 .arg(describe(classes, later)));
    }
}

QString describe(ClassTable &classes, Method *method)
{
    QStringList parameters;
    for (const Type *parameter : classes.withSignature(method)->parameters)
        parameters += describe(parameter);
    return (method->isConstructor() ? method->owner->simpleName : method->name) + u'(' + parameters.join(u", ") + u')';
}

} // namespace shufflescope::java
