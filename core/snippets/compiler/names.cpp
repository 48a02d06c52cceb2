// The part of Checker that finds the variable, field or class that a name means.

#include "core/snippets/compiler/checker.h"

#include "core/base/literals.h"
#include "core/snippets/library/library.h"
#include "core/snippets/library/outside.h"
#include "core/snippets/syntax/parser.h"

#include <algorithm>
#include <utility>

namespace shufflescope::snippets {
namespace {

using Form = Expression::Kind;

[[noreturn]] void rejectFinal(const QString &name, Position at)
{
    reject(at, Message("Java", "%1 is final, so it cannot be assigned to.").arg(name));
}

Node movedTo(Node constant, Position at)
{
    constant.at = at;
    return constant;
}

const LibraryConstant *libraryConstant(const Type *type, const QString &name)
{
    const std::vector<LibraryConstant> &all = library().constants;
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const auto &c) { return c.owner == type && c.name == name; });
    return found == all.end() ? nullptr : &*found;
}

/// The parts of a name with dots; none if the expression is more than that.
QStringList dottedParts(const Expression &expression)
{
    QStringList parts;
    const Expression *part = &expression;
    for (; part->kind == Form::Member; part = &part->operands[0])
        parts.prepend(part->text);
    parts.prepend(part->text);
    return part->kind == Form::Name ? parts : QStringList();
}

QString listed(QStringList names)
{
    constexpr qsizetype most = 40;
    names.removeAll(QString());
    names.removeDuplicates();
    return names.mid(0, most).join(u", ") + (names.size() > most ? u", …"_s : QString());
}

} // namespace

const Local *Scope::local(const QString &name) const
{
    const auto found = std::find_if(locals.rbegin(), locals.rend(), [&](const Local &l) { return l.name == name; });
    return found == locals.rend() ? nullptr : &*found;
}

bool Checker::isVariable(const QString &name) const
{
    for (ClassInfo *info = &m_scope.owner; info != nullptr; info = info->outer) {
        if (info->field(name) != nullptr)
            return true;
    }
    return m_scope.local(name) != nullptr;
}

TypeList Checker::staticImports(const QString &name) const
{
    TypeList types;
    for (const QString &text : m_scope.owner.source->imports) {
        const QString last = text.section(u'.', -1);
        if (!text.startsWith(u"static ") || (last != name && last != u"*"))
            continue;
        if (const Type *type = m_table.find(text.section(u' ', 1).section(u'.', 0, -2), m_scope.owner))
            types.push_back(type);
    }
    return types;
}

Node Checker::name(const Expression &expression, bool isTarget)
{
    const Position at = expression.at;
    if (const Local *local = m_scope.local(expression.text)) {
        if (isTarget && local->isFinal)
            rejectFinal(local->name, at);
        Node node = local->constant ? movedTo(*local->constant, at) : localNode(local->type, local->index, at);
        if (!local->constant)
            node.text = local->name;
        return node;
    }
    for (ClassInfo *info = &m_scope.owner; info != nullptr; info = info->outer) {
        FieldInfo *field = info->field(expression.text);
        if (field == nullptr)
            continue;
        if (!isTarget && constantOf(*field))
            return movedTo(*field->constant, at);
        if (!field->declaration->isStatic && info != &m_scope.owner)
            refuse(at, Message("Java", "a field of an inner class's outer object"));
        return useField(*field, field->declaration->isStatic ? Node() : self(at), at, isTarget);
    }
    for (const Type *type : staticImports(expression.text)) {
        ClassInfo *info = m_table.classOf(type);
        if (libraryConstant(type, expression.text) != nullptr ||
            (info != nullptr && info->field(expression.text) != nullptr))
            return staticMember(type, expression, isTarget);
    }
    rejectUnknownName(expression);
}

Node Checker::member(const Expression &expression, bool isTarget)
{
    if (const Type *type = typeNamedBy(expression.operands[0]))
        return staticMember(type, expression, isTarget);
    Node object = check(expression.operands[0]);
    if (object.type->kind == Type::Kind::Array && expression.text == u"length") {
        if (isTarget)
            rejectFinal(expression.text, expression.at);
        return operation(Op::Length, builtins().intType, expression.at, std::move(object));
    }
    ClassInfo *info = m_table.classOf(object.type);
    FieldInfo *field = info != nullptr ? info->field(expression.text) : nullptr;
    if (field == nullptr)
        rejectUnknownMember(object.type, expression.text, expression.at, false);
    if (field->declaration->isStatic && object.kind != Node::Kind::Local)
        refuse(expression.at, Message("Java", "a static field reached through an expression"));
    return useField(*field, std::move(object), expression.at, isTarget);
}

Node Checker::staticMember(const Type *type, const Expression &expression, bool isTarget)
{
    const Position at = expression.at;
    if (const LibraryConstant *constant = libraryConstant(type, expression.text)) {
        if (isTarget)
            rejectFinal(expression.text, at);
        return constantNode(constant->type, constant->value, at);
    }
    ClassInfo *info = m_table.classOf(type);
    FieldInfo *field = info != nullptr ? info->field(expression.text) : nullptr;
    if (field == nullptr)
        rejectUnknownMember(type, expression.text, at, false);
    if (!field->declaration->isStatic)
        reject(at, Message("Java", "%1 is not static, so it needs an object of type %2 before the dot.")
                       .arg(expression.text)
                       .arg(type->name));
    return useField(*field, {}, at, isTarget);
}

Node Checker::useField(FieldInfo &field, Node &&object, Position at, bool isTarget)
{
    const FieldDeclaration &declaration = *field.declaration;
    if (isTarget && declaration.isFinal && (declaration.initialiser || !m_scope.initialises))
        rejectFinal(declaration.name, at);
    if (!isTarget && declaration.isStatic && constantOf(field))
        return movedTo(*field.constant, at);
    return fieldNode(field, std::move(object), at);
}

Node Checker::fieldNode(FieldInfo &field, Node &&object, Position at)
{
    const Type *type = m_table.typeOf(field);
    if (type->kind == Type::Kind::Void)
        reject(field.declaration->at, Message("Java", "The type %1 cannot be used here.").arg(type->name));
    Node node = field.declaration->isStatic ? Node{Node::Kind::Operation, type, at, field.slot, Op::GetStatic}
                                            : operation(Op::GetField, type, at, std::move(object), field.slot);
    node.field = &field;
    return node;
}

const std::optional<Node> &Checker::constantOf(FieldInfo &field)
{
    const FieldDeclaration &declaration = *field.declaration;
    if (std::exchange(field.isConstantSought, true) || field.isStored || !declaration.isFinal ||
        !declaration.initialiser)
        return field.constant;
    const Type *type = m_table.typeOf(field);
    if (type->isPrimitive() || type == builtins().string) {
        // One constant may lead to the next, and each such level takes much stack.
        constexpr int levelsPerConstant = 3;
        const Scope scope{*field.owner, declaration.isStatic, true};
        Node value = Checker(m_table, scope, m_depth + levelsPerConstant)
                         .initialiser(parseInitialiser(field.source->tokens, *declaration.initialiser), type);
        if (value.isConstant())
            field.constant = std::move(value);
    }
    return field.constant;
}

const Type *Checker::typeNamedBy(const Expression &expression)
{
    const QStringList parts = dottedParts(expression);
    if (parts.isEmpty() || isVariable(parts.front()))
        return nullptr;
    // The class is the first part with a capital, or one that lies within it. What follows it are fields.
    const Type *type = m_table.find(parts.join(u'.'), m_scope.owner);
    const auto isClass = [](const QString &part) { return part.front().isUpper() && part != part.toUpper(); };
    const bool mustBeClass = isClass(parts.back()) && std::count_if(parts.begin(), parts.end(), isClass) == 1;
    if (type == nullptr && mustBeClass && staticImports(parts.front()).empty())
        return m_table.resolve({parts.join(u'.'), expression.at}, m_scope.owner);
    if (const ClassInfo *info = type != nullptr ? m_table.classOf(type) : nullptr)
        m_table.checkSupported(*info, expression.at);
    return type;
}

void Checker::rejectUnknownName(const Expression &expression) const
{
    if (expression.text == u"context" && m_scope.place) {
        reject(expression.at,
               Message("Java", "There is no context here. In place of context.write, call %1 with the plain values.")
                   .arg(m_scope.place == CodePlace::Reduce ? u"write(…)"_s : u"emit(…)"_s));
    }
    if (isClassOutsideSubset(expression.text))
        refuse(expression.at, Message("Java", "the class %1").arg(expression.text));
    QStringList names;
    for (const Local &local : m_scope.locals)
        names += local.name;
    for (const FieldInfo &field : m_scope.owner.fields)
        names += field.declaration->name;
    if (listed(names).isEmpty())
        reject(expression.at, Message("Java", "There is no variable %1 here.").arg(expression.text));
    reject(expression.at,
           Message("Java", "There is no variable %1 here. These exist: %2.").arg(expression.text).arg(listed(names)));
}

void Checker::rejectUnknownMember(const Type *type, const QString &name, Position at, bool isMethod)
{
    const QString shown = isMethod ? name + u"()"_s : name;
    if (!type->isReference() || type->kind == Type::Kind::Null) {
        if (type->isPrimitive() && name == u"compareTo") {
            reject(at, Message("Java", "%1 is a primitive type and has no methods. Write %2.compare(a, b) instead.")
                           .arg(type->name)
                           .arg(builtins().boxOf(type)->name));
        }
        reject(at, Message("Java", "%1 is not a class, so it has no %2.").arg(type->name).arg(shown));
    }
    if (isMemberOutsideSubset(type, name))
        refuse(at, Message::verbatim(type->erased()->name + u'.' + shown));
    ClassInfo *key = m_table.classOf(m_table.keyType);
    const bool keyHasIt = key != nullptr ? key->field(name) != nullptr || key->method(name, 0) != nullptr
                                         : name == u"get" && m_table.keyType->kind == Type::Kind::NumberWritable;
    if (type->kind == Type::Kind::Abstract && m_table.keyType->isA(type) && keyHasIt) {
        reject(at, Message("Java", "%1 has no %2. Cast the value to the key's class first, as in ((%3) a).%2")
                       .arg(type->name)
                       .arg(shown)
                       .arg(m_table.keyType->name));
    }
    QStringList names;
    if (const ClassInfo *info = m_table.classOf(type)) {
        for (const FieldInfo &field : info->fields)
            names += isMethod ? QString() : field.declaration->name;
        for (const MethodInfo &method : info->methods)
            names += method.declaration->isConstructor() ? QString() : method.declaration->name + u"()"_s;
    }
    for (const LibraryConstant &constant : library().constants)
        names += constant.owner == type ? constant.name : QString();
    for (const LibraryMethod &method : library().methods)
        names += type->isA(method.owner) && method.name != u"new" ? QString(method.name + u"()"_s) : QString();
    if (type->kind == Type::Kind::Array)
        names.prepend(u"length"_s);
    reject(at, Message("Java", "%1 has no %2. It has: %3.").arg(type->name).arg(shown).arg(listed(names)));
}

} // namespace shufflescope::snippets
