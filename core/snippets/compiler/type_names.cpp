// The part of ClassTable that finds the type that a name means.

#include "core/snippets/compiler/class_table.h"

#include "core/base/literals.h"
#include "core/snippets/library/outside.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// The full name under which a source imports a class; empty if it does not.
QString importOf(const Source &source, const QString &simpleName)
{
    const QString ending = u'.' + simpleName;
    const auto found = std::find_if(source.imports.begin(), source.imports.end(), [&](const QString &name) {
        return name.endsWith(ending) && !name.startsWith(u"static ");
    });
    return found == source.imports.end() ? QString() : *found;
}

bool isFromPlatform(const QString &name)
{
    return name.startsWith(u"java.") || name.startsWith(u"javax.") || name.startsWith(u"org.apache.");
}

const Variable *typeParameter(const QString &name, const ClassInfo &scope)
{
    const std::vector<Variable> &parameters = scope.declaration->typeParameters;
    const auto found =
        std::find_if(parameters.begin(), parameters.end(), [&](const Variable &v) { return v.name == name; });
    return found == parameters.end() ? nullptr : &*found;
}

/// How many type arguments matter to the methods of a class. Those of any other class are dropped.
size_t arityOf(const Type *type)
{
    const Builtins &types = builtins();
    return type->isA(types.named(u"Map"))                                         ? 2
           : type == types.named(u"Iterable") || type == types.named(u"Iterator") ? 1
                                                                                  : 0;
}

} // namespace

const Type *ClassTable::find(const QString &name, const ClassInfo &scope) const
{
    const QString simpleName = name.section(u'.', -1);
    const QString fullName = name.contains(u'.') ? name : importOf(*scope.source, name);
    for (const Type *bean : {keyType, valueType}) {
        if (bean->kind == Type::Kind::Instance && bean->name == simpleName && !isFromPlatform(name))
            return bean;
    }
    const ClassInfo *declared = nullptr;
    for (const ClassInfo &info : classes) {
        const bool isNear = info.source == scope.source;
        if (info.declaration->name == simpleName && !isFromPlatform(name) && (isNear || declared == nullptr))
            declared = &info;
    }
    const Type *known = builtins().named(simpleName);
    if (declared != nullptr && (declared->source == scope.source || (known == nullptr && !isFromPlatform(fullName))))
        return declared->type;
    // These two serve only as base classes: a call through them would not reach the user's override.
    if (known == nullptr || simpleName == u"WritableComparator" || simpleName == u"HashPartitioner" ||
        known->kind == Type::Kind::Values)
        return nullptr;
    return fullName.isEmpty() || fullName == known->qualifiedName ? known : nullptr;
}

void ClassTable::rejectUnknown(const TypeName &name, const ClassInfo &scope) const
{
    const QString fullName = name.name.contains(u'.') ? name.name : importOf(*scope.source, name.name);
    const Type *known = builtins().named(name.simpleName());
    if (known != nullptr && !fullName.isEmpty() && fullName != known->qualifiedName) {
        reject(name.at, Message("Java", "Here %1 means %2, which is probably the wrong import. The usual one is %3.")
                            .arg(name.simpleName())
                            .arg(fullName)
                            .arg(known->qualifiedName));
    }
    if (isFromPlatform(fullName) || isClassOutsideSubset(name.simpleName()))
        refuse(name.at, Message("Java", "the class %1").arg(name.name));
    reject(name.at,
           Message("Java", "There is no class %1 here. The job's key is of type %2, and its value of type %3. Any "
                           "other class of your own has to be pasted too.")
               .arg(name.name)
               .arg(keyType->name)
               .arg(valueType->name));
}

const Type *ClassTable::resolve(const TypeName &name, const ClassInfo &scope)
{
    const Variable *parameter = typeParameter(name.name, scope);
    const Type *type = find(parameter != nullptr ? parameter->type.name : name.name, scope);
    if (type == nullptr)
        rejectUnknown(name, scope);
    if (const ClassInfo *info = classOf(type))
        checkSupported(*info, name.at);
    if (type->kind == Type::Kind::Void && name.dimensions > 0)
        reject(name.at, Message("Java", "The type %1 cannot be used here.").arg(type->name));
    if (arityOf(type) > 0 && name.arguments.size() == arityOf(type)) {
        TypeList arguments;
        for (const TypeName &argument : name.arguments) {
            if (argument.name == u"?")
                refuse(argument.at, Message("Java", "a wildcard as a type argument"));
            arguments.push_back(resolve(argument, scope));
            if (!arguments.back()->isReference())
                reject(argument.at, Message("Java", "A type argument must be a class, such as Integer, and not %1.")
                                        .arg(argument.name));
        }
        type = bytecode.types.withArguments(type, arguments);
    }
    for (int i = 0; i < name.dimensions; ++i)
        type = bytecode.types.arrayOf(type->erased());
    return type;
}

void ClassTable::resolveParameters(MethodInfo &method)
{
    if (method.parameters || method.problem)
        return;
    try {
        if (method.declaration->isGeneric)
            refuse(method.declaration->at, Message("Java", "a generic method"));
        TypeList types;
        for (const Variable &parameter : method.declaration->parameters)
            types.push_back(resolve(parameter.type, *method.owner));
        method.parameters = types;
    } catch (const Error &error) {
        method.problem = error;
    }
}

const TypeList &ClassTable::parametersOf(MethodInfo &method)
{
    resolveParameters(method);
    if (method.problem)
        throw *method.problem;
    return *method.parameters;
}

void ClassTable::checkSupported(const ClassInfo &info, Position at) const
{
    const ClassDeclaration &declaration = *info.declaration;
    if (declaration.keyword == u"enum" || declaration.keyword == u"record")
        refuse(at, Message::verbatim(declaration.keyword + u' ' + declaration.name));
    const QString base = declaration.base ? declaration.base->simpleName() : u"Object"_s;
    if (declaration.base &&
        !QStringList{u"Object"_s, u"Configured"_s, u"WritableComparator"_s, u"Partitioner"_s, u"HashPartitioner"_s}
             .contains(base))
        refuse(declaration.base->at, Message("Java", "a class that extends %1").arg(base));
    for (const TypeName &name : declaration.interfaces) {
        if (const Type *type = find(name.name, info); type != nullptr && type->kind == Type::Kind::Instance)
            refuse(name.at, Message("Java", "a class that implements an interface of your own"));
    }
}

} // namespace shufflescope::snippets
