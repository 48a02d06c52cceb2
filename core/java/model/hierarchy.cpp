#include "core/base/literals.h"
#include "core/java/model/class_table.h"

#include <QScopeGuard>

#include <algorithm>

namespace shufflescope::java {

const std::vector<const Type *> &ClassTable::supertypesOf(Class *type)
{
    constexpr int deepest = 100;
    if (!type->supertypes.empty() || type == m_object || !type->declaration)
        return type->supertypes;
    const ClassDeclaration &declaration = *type->declaration;
    if (type->isBeingResolved || m_resolvingDepth > deepest)
        fail(declaration.at,
             Message("Java", "%1 inherits from itself, or from too many classes in a row.").arg(type->simpleName));
    if (declaration.kind == ClassDeclaration::Kind::Record)
        fail(declaration.at,
             Message("Java", "ShuffleScope does not run records. Write %1 as a class.").arg(type->simpleName));
    type->isBeingResolved = true;
    ++m_resolvingDepth;
    const auto finish = qScopeGuard([&] {
        type->isBeingResolved = false;
        --m_resolvingDepth;
    });

    resolveBounds(declaration.typeParameters, type->typeParameters(), type->scope, type);
    std::vector<const Type *> supertypes = {m_object->rawType};
    if (type->isEnum)
        supertypes[0] = keep(Type{Type::Kind::Class, library(u"java.lang.Enum"_s), {type->rawType}});
    else if (declaration.superclass)
        supertypes[0] = resolveSupertype(*declaration.superclass, type, false);
    for (const TypeName &name : declaration.interfaces)
        supertypes.push_back(resolveSupertype(name, type, true));
    type->superclass = supertypes[0]->declaration;
    return type->supertypes = std::move(supertypes);
}

const Type *ClassTable::resolveSupertype(const TypeName &name, Class *type, bool isInterface)
{
    const Type *supertype = resolve(name, type->scope, type);
    Class *parent = supertype->declaration;
    if (!parent || parent->isInterface != isInterface || parent->has(Modifiers::Final) || parent->isEnum) {
        fail(name.at, (isInterface ? Message("Java", "%1 is not an interface.")
                                   : Message("Java", "%1 is not a class that can be extended."))
                          .arg(describe(supertype)));
    }
    supertypesOf(parent);
    return supertype;
}

void ClassTable::resolveBounds(const std::vector<TypeParameter> &parameters, const std::vector<const Type *> &variables,
                               const Scope *scope, Class *from)
{
    for (size_t i = 0; i < parameters.size(); ++i) {
        std::vector<const Type *> bounds;
        for (const TypeName &name : parameters[i].bounds) {
            const Type *bound = bounds.emplace_back(resolve(name, scope, from));
            while (bound != variables[i] && bound->is(Type::Kind::Variable) && !bound->upperBounds.empty())
                bound = bound->upperBounds.front();
            if (bound == variables[i] || !bound->isReference() || bound->is(Type::Kind::Array) ||
                (bounds.size() > 1 && !bounds.back()->is(Type::Kind::Class)))
                fail(name.at, Message("Java", "“%1” cannot stand here.").arg(name.name));
        }
        variables[i]->upperBounds = std::move(bounds);
    }
}

void ClassTable::setSupertype(Class *type, const Type *supertype)
{
    type->supertypes = {supertype};
    if (supertype->declaration->isInterface)
        type->supertypes.insert(type->supertypes.begin(), m_object->rawType);
    type->superclass = type->supertypes.front()->declaration;
}

const std::vector<Class *> &ClassTable::ancestorsOf(Class *type)
{
    if (!type->ancestors.empty())
        return type->ancestors;
    std::vector<Class *> ancestors = {type};
    for (const Type *supertype : supertypesOf(type)) {
        for (Class *ancestor : ancestorsOf(supertype->declaration)) {
            if (std::ranges::find(ancestors, ancestor) == ancestors.end())
                ancestors.push_back(ancestor);
        }
    }
    // An interface's own supertypes come before Object, whose methods they may declare again.
    std::stable_partition(ancestors.begin() + 1, ancestors.end(),
                          [&](const Class *ancestor) { return ancestor->isInterface == type->isInterface; });
    return type->ancestors = std::move(ancestors);
}

QList<Method *> ClassTable::namesakesBelow(const Method *method)
{
    const auto isBelow = [&](Class *type) {
        try {
            return isSubclass(type, method->owner);
        } catch (const Error &) {
            // A project may hold an unused class that extends something unknown. It can have no objects.
            return false;
        }
    };
    QList<Method *> found;
    // By index, since a look at a class's ancestors may load further classes.
    for (size_t i = 0; i < m_classes.size(); ++i) { // NOLINT(modernize-loop-convert)
        Class *type = &m_classes[i];
        if ((type->isLibrary && !type->methodsByName.contains(method->name)) || !isBelow(type))
            continue;
        // A class may implement an interface with a method that it has inherited from elsewhere.
        for (Class *ancestor : ancestorsOf(type)) {
            if (ancestor->methodsByName.contains(method->name) && !isSubclass(method->owner, ancestor))
                found += ancestor->methodsByName.values(method->name);
        }
    }
    return found;
}

bool ClassTable::isSubclass(Class *type, Class *ancestor)
{
    if (type == ancestor)
        return true;
    if (type->element && ancestor->element)
        return type->hasReferenceElements && isSubclass(type->element, ancestor->element);
    const std::vector<Class *> &ancestors = ancestorsOf(type);
    return std::ranges::find(ancestors, ancestor) != ancestors.end();
}

const Type *ClassTable::typeOf(Field *field)
{
    if (!field->type) {
        supertypesOf(field->owner);
        const TypeName &name = field->declaration->type;
        if (name.name == u"void")
            fail(name.at, Message("Java", "“%1” cannot stand here.").arg(name.name));
        field->type = field->declaration->isEnumConstant ? field->owner->rawType
                                                         : resolve(name, field->owner->scope, field->owner);
    }
    return field->type;
}

Method *ClassTable::withSignature(Method *method)
{
    if (method->result)
        return method;
    const MethodDeclaration &declaration = *method->declaration;
    for (Class *outer = method->owner; outer; outer = outer->enclosing)
        supertypesOf(outer);
    method->typeParameters.clear();
    method->parameters.clear();
    method->scope = declareTypeVariables(declaration.typeParameters, method->owner->scope, method->typeParameters);
    resolveBounds(declaration.typeParameters, method->typeParameters, method->scope, method->owner);
    for (const Variable &parameter : declaration.parameters) {
        if (parameter.type.name == u"void")
            fail(parameter.at, Message("Java", "“%1” cannot stand here.").arg(parameter.type.name));
        method->parameters.push_back(resolve(parameter.type, method->scope, method->owner));
    }
    method->result = resolve(declaration.result, method->scope, method->owner);
    return method;
}

void ClassTable::layOut(Class *type)
{
    if (type->slotCount >= 0)
        return;
    ancestorsOf(type);
    int used = 0;
    if (type->superclass) {
        layOut(type->superclass);
        used = type->superclass->slotCount;
        type->referenceSlots = type->superclass->referenceSlots;
    }
    for (Field *field : type->fields) {
        field->slot = field->isStatic() ? m_staticCount++ : used++;
        // The written type is enough here, so a field that is never used may have a class that we lack.
        const bool isReference = field->declaration ? field->declaration->type.dimensions > 0 ||
                                                          !isPrimitiveName(field->declaration->type.name)
                                                    : field->type->isReference();
        if (isReference && !field->isStatic())
            type->referenceSlots.push_back(field->slot);
    }
    type->slotCount = used;
}

int ClassTable::selectorOf(Method *method)
{
    if (method->selector < 0)
        method->selector = m_selectorCount++;
    return method->selector;
}

} // namespace shufflescope::java
