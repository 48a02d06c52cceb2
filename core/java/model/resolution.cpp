#include "core/base/literals.h"
#include "core/java/model/class_table.h"
#include "core/java/model/generics.h"

#include <QFileInfo>

namespace shufflescope::java {

Message unknownClass(const QString &name)
{
    return Message("Java", "There is no class “%1” here. Check its spelling and its import.").arg(name);
}

const Type *ClassTable::resolve(const TypeName &name, const Scope *scope, Class *from)
{
    const Type *type = nullptr;
    for (const Class *primitive : m_primitives)
        type = primitive->name == name.name ? primitive->rawType : type;
    if (!type)
        type = name.name.isEmpty() ? m_object->rawType : resolveClass(name, scope, from);
    if (type->is(Type::Kind::Void) && name.dimensions > 0)
        fail(name.at, Message("Java", "“%1” cannot stand here.").arg(name.name));
    for (int i = 0; i < name.dimensions; ++i)
        type = arrayType(*this, type);
    if (name.wildcard == TypeName::Wildcard::None)
        return type;
    return keep(Type{
        .kind = Type::Kind::Wildcard, .element = type, .isLowerBound = name.wildcard == TypeName::Wildcard::Super});
}

const Type *ClassTable::resolveClass(const TypeName &name, const Scope *scope, Class *from)
{
    const Type *type = nullptr;
    if (name.qualifier.empty()) {
        type = findQualifiedType(name.name, scope, from, name.at);
    } else if (const Type *outer = resolve(name.qualifier.front(), scope, from); outer->is(Type::Kind::Class)) {
        if (Class *member = findMemberClass(outer->declaration, name.name))
            type = keep(Type{Type::Kind::Class, member, {}, asSupertype(*this, outer, member->enclosing)});
    }
    if (!type)
        failOnName(name.name, from, name.at, unknownClass(name.name));
    if (type->is(Type::Kind::Class) && !from->isLibrary && type->declaration->isLibrary &&
        !type->declaration->has(Modifiers::Public) && !type->declaration->has(Modifiers::Protected))
        fail(name.at, Message("Java", "“%1” cannot be used here, because it is not public.").arg(name.name));
    if (name.arguments.empty())
        return type;

    const size_t needed = type->is(Type::Kind::Class) ? type->declaration->typeParameters().size() : 0;
    if (name.arguments.size() != needed)
        fail(name.at, Message("Java", "%1 takes %2 type arguments, not %3.")
                          .arg(name.name)
                          .arg(needed)
                          .arg(name.arguments.size()));
    Type generic = *type;
    for (const TypeName &argument : name.arguments) {
        generic.arguments.push_back(resolve(argument, scope, from));
        if (!generic.arguments.back()->isReference())
            fail(argument.at, Message("Java", "A type argument must be a class, such as Integer in place of int."));
    }
    return keep(std::move(generic));
}

const Type *ClassTable::findType(const QString &name, const Scope *scope, Class *from, Position at)
{
    for (; scope; scope = scope->parent) {
        if (scope->typeVariable && scope->typeVariable->name == name)
            return scope->typeVariable;
        if (scope->localClass && scope->localClass->simpleName == name)
            return scope->localClass->rawType;
        Class *member = scope->membersOf ? findMemberClass(scope->membersOf, name) : nullptr;
        if (!member)
            continue;
        // Within a Mapper<A, B, C, D>, the plain name Context means Mapper<A, B, C, D>.Context.
        const Type *outer =
            member->thisType->outer ? asSupertype(*this, scope->membersOf->thisType, member->enclosing) : nullptr;
        return outer ? keep(Type{Type::Kind::Class, member, {}, outer}) : member->rawType;
    }
    const std::pair key(from->file, name);
    auto known = m_imported.find(key);
    if (known == m_imported.end())
        known = m_imported.emplace(key, findImported(name, from, at)).first;
    return known->second ? known->second->rawType : nullptr;
}

const Type *ClassTable::findQualifiedType(const QString &name, const Scope *scope, Class *from, Position at)
{
    const QStringList parts = name.split(u'.');
    const Type *first = findType(parts.front(), scope, from, at);
    if (parts.size() == 1)
        return first;
    Class *found = first ? first->declaration : findByFullName(name, from);
    for (qsizetype i = 1; first && found && i < parts.size(); ++i)
        found = findMemberClass(found, parts[i]);
    return found ? found->rawType : nullptr;
}

Class *ClassTable::findByFullName(const QString &name, Class *from)
{
    const QStringList parts = name.split(u'.');
    Class *found = nullptr;
    qsizetype used = 1;
    while (!found && used < parts.size())
        found = topLevel(parts.first(++used).join(u'.'), from->isLibrary);
    for (; found && used < parts.size(); ++used)
        found = findMemberClass(found, parts[used]);
    return found;
}

Class *ClassTable::findImported(const QString &name, Class *from, Position at)
{
    const ParsedFile &file = *from->file;
    for (const Import &import : file.imports) {
        if (!import.isOnDemand && import.name.endsWith(u'.' + name)) {
            // What an import names hides every other class of that name, even if we lack it.
            if (Class *found = findByFullName(import.name, from); found || !import.isStatic)
                return found;
        }
    }
    if (Class *neighbour = topLevel(file.package.isEmpty() ? name : file.package + u'.' + name, from->isLibrary))
        return neighbour;
    Class *found = topLevel(u"java.lang."_s + name, true);
    found = found && found->has(Modifiers::Public) ? found : nullptr;
    for (const Import &import : file.imports) {
        Class *other = import.isOnDemand ? findByFullName(import.name + u'.' + name, from) : nullptr;
        if (!other || other == found || (!other->has(Modifiers::Public) && other->package() != file.package))
            continue;
        if (found)
            fail(at, Message("Java", "“%1” may mean %2 or %3. Import the one that you mean by its full name.")
                         .arg(name)
                         .arg(found->name)
                         .arg(other->name));
        found = other;
    }
    return found;
}

Class *ClassTable::findMemberClass(Class *owner, const QString &name)
{
    const auto own = std::ranges::find(owner->memberClasses, name, &Class::simpleName);
    if (own != owner->memberClasses.end())
        return *own;
    // While its `extends` clause is being read, a class inherits nothing yet.
    if (owner->isBeingResolved)
        return nullptr;
    for (const Type *supertype : supertypesOf(owner)) {
        Class *found = findMemberClass(supertype->declaration, name);
        if (found && !found->has(Modifiers::Private) &&
            (found->has(Modifiers::Public) || found->has(Modifiers::Protected) || found->package() == owner->package()))
            return found;
    }
    return nullptr;
}

std::vector<Class *> ClassTable::staticImports(const QString &name, Class *from)
{
    std::vector<Class *> owners;
    for (const bool onDemand : {false, true}) {
        for (const Import &import : from->file->imports) {
            if (!import.isStatic || import.isOnDemand != onDemand || !(onDemand || import.name.endsWith(u'.' + name)))
                continue;
            if (Class *owner = findByFullName(onDemand ? import.name : import.name.section(u'.', 0, -2), from))
                owners.push_back(owner);
        }
    }
    return owners;
}

/// A name may be unknown because its file is broken, or because it comes from a library that we lack.
void ClassTable::failOnName(const QString &name, Class *from, Position at, const Message &otherwise)
{
    const QStringList parts = name.split(u'.');
    for (const Error &error : m_brokenFiles) {
        if (parts.contains(QFileInfo(error.location.file).completeBaseName()))
            throw error;
    }
    const auto lacking = Message("Java", "%1 is neither in this project nor in ShuffleScope's class library.");
    for (const Import &import : from->file->imports) {
        if (!import.isOnDemand && import.name.endsWith(u'.' + parts.front()) && !findByFullName(import.name, from))
            fail(at, lacking.arg(import.name));
    }
    fail(at, parts.size() > 2 ? lacking.arg(name) : otherwise);
}

} // namespace shufflescope::java
