#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/compiler/hints.h"
#include "core/java/model/members.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

Field *copyOf(const Local *local, const Class *type)
{
    const auto capture = std::ranges::find(type->captures, local, &std::pair<Local *, Field *>::first);
    return capture == type->captures.end() ? nullptr : capture->second;
}

[[noreturn]] void failOnStaticUse(const QString &name, Position at)
{
    fail(at, Message("Java", "“%1” belongs to an object, and this static code has none.").arg(name));
}

} // namespace

std::optional<Node> Checker::variable(const QString &name, Position at)
{
    const Field *hidden = nullptr;
    for (const Scope *scope = m_scope; scope; scope = scope->parent) {
        if (Local *local = scope->local; local && local->name == name)
            return local->constant ? nodeOf(m_classes, *local->constant, local->type, at) : valueOf(local, at);
        Field *field = scope->membersOf ? findField(m_classes, scope->membersOf, name) : nullptr;
        if (!field)
            continue;
        if (!isAccessible(m_classes, *field, m_class) ||
            (field->has(Modifiers::Private) && field->owner != scope->membersOf)) {
            hidden = hidden ? hidden : field;
            continue;
        }
        if (field->isStatic() || constantOf(m_classes, field))
            return fieldAccess(std::nullopt, field, at);
        return fieldAccess(enclosingInstance([&](Class *type) { return type == scope->membersOf; }, name, at), field,
                           at);
    }
    for (Class *owner : m_classes.staticImports(name, m_class)) {
        if (Field *field = findField(m_classes, owner, name);
            field && field->isStatic() && isAccessible(m_classes, *field, m_class))
            return fieldAccess(std::nullopt, field, at);
    }
    if (hidden && !hidden->owner->isLibrary)
        requireAccess(*hidden, name, at);
    return std::nullopt;
}

/// A variable of an enclosing method is read from the copy that the lambda or the object took when it was made.
Node Checker::valueOf(Local *local, Position at, bool mayBeUnassigned)
{
    if (local->body == m_method) {
        Node node = localNode(local, at);
        node.mayBeUnassigned = mayBeUnassigned;
        local->needsClearing = local->needsClearing || mayBeUnassigned;
        return node;
    }
    if (!mayBeUnassigned && local->isReassigned)
        fail(at,
             Message("Java", "“%1” is used in a lambda or an inner class, so it cannot be changed.").arg(local->name));
    local->isCaptured = local->isCaptured || !mayBeUnassigned;
    if (m_closure) {
        Class *lambda = m_method->owner;
        if (!copyOf(local, lambda))
            lambda->captures.emplace_back(local, m_classes.addField(lambda, local->name, local->type));
        return fieldNode(m_classes, localNode(m_closure, at), copyOf(local, lambda));
    }
    Node object = enclosingInstance([&](const Class *type) { return copyOf(local, type) != nullptr; }, local->name, at);
    Field *copy = copyOf(local, object.type->declaration);
    return fieldNode(m_classes, std::move(object), copy);
}

Node Checker::enclosingInstance(const std::function<bool(Class *)> &isWanted, const QString &neededBy, Position at)
{
    if (!m_this)
        failOnStaticUse(neededBy, at);
    Node object = valueOf(m_this, at);
    for (Class *type = m_class; !isWanted(type); type = type->enclosing) {
        if (!type->outerField)
            failOnStaticUse(neededBy, at);
        object = fieldNode(m_classes, std::move(object), type->outerField);
        object.type = type->enclosing->thisType;
    }
    return object;
}

Checker::Qualifier Checker::qualifier(const Expression &syntax)
{
    if (syntax.isKeyword(u"super"))
        return superQualifier(syntax);
    if (syntax.kind == Expression::Kind::Member)
        return memberQualifier(syntax);
    if (syntax.kind == Expression::Kind::TypeOnly)
        return {std::nullopt, resolve(syntax.type)};
    if (syntax.kind != Expression::Kind::Name)
        return {value(syntax)};
    if (std::optional<Node> found = variable(syntax.text, syntax.at))
        return {std::move(found)};
    return {std::nullopt, m_classes.findType(syntax.text, m_scope, m_class, syntax.at)};
}

Checker::Qualifier Checker::memberQualifier(const Expression &syntax)
{
    Qualifier owner = qualifier(syntax.operands.front());
    if (!owner.value && !owner.type) {
        const Class *type = m_classes.topLevel(dottedName(syntax), m_class->isLibrary);
        return {std::nullopt, type ? type->rawType : nullptr};
    }
    const Type *type = owner.value ? owner.value->type : owner.type;
    if (owner.value && type->is(Type::Kind::Array) && syntax.text == u"length")
        return {Node{Node::Kind::Length, basicType(Type::Kind::Int), syntax.at,
                     vectorOf(convert(std::move(*owner.value), type))}};
    if (Field *field = findField(m_classes, erasure(m_classes, type), syntax.text)) {
        requireAccess(*field, syntax.text, syntax.at);
        if (!owner.value && !field->isStatic())
            failOnStaticUse(syntax.text, syntax.at);
        return {fieldAccess(std::move(owner.value), field, syntax.at)};
    }
    const Class *member =
        !owner.value && type->declaration ? m_classes.findMemberClass(type->declaration, syntax.text) : nullptr;
    if (!member)
        failOnMember(type, syntax.text, syntax.at);
    return {std::nullopt, member->rawType};
}

/// `super`, `Outer.super` or `Interface.super`.
Checker::Qualifier Checker::superQualifier(const Expression &syntax)
{
    Class *named = syntax.type.name.isEmpty() ? m_class : erasure(m_classes, resolve(syntax.type));
    const bool isInterface = named->isInterface && named != m_class;
    Node object =
        enclosingInstance([&](const Class *type) { return isInterface || type == named; }, syntax.text, syntax.at);
    const Type *type = isInterface ? asSupertype(m_classes, object.type, named) : m_classes.supertypesOf(named).front();
    if (!type)
        fail(syntax.at, Message("Java", "“%1” cannot stand here.").arg(syntax.text));
    return {convert(std::move(object), type), nullptr, true};
}

Checker::Qualifier Checker::knownQualifier(const Expression &syntax)
{
    Qualifier found = qualifier(syntax);
    if (!found.value && !found.type) {
        const QString name = dottedName(syntax);
        m_classes.failOnName(name, m_class, syntax.at, unknownVariable(name, m_scope));
    }
    return found;
}

Node Checker::namedValue(const Expression &syntax)
{
    Qualifier found = knownQualifier(syntax);
    if (!found.value)
        fail(syntax.at, Message("Java", "“%1” is a class, but a value is needed here.").arg(syntax.text));
    return std::move(*found.value);
}

/// Initialisers run from top to bottom, so one may not read a field that stands below it.
void Checker::requireDeclaredAbove(const Expression &syntax)
{
    if (syntax.kind != Expression::Kind::Name || m_method->declaration || m_closure)
        return;
    for (const Scope *scope = m_scope; !scope->membersOf; scope = scope->parent) {
        if (scope->local && scope->local->name == syntax.text)
            return;
    }
    const Field *field = findField(m_classes, m_class, syntax.text);
    if (field && field->owner == m_class && field->isStatic() == m_method->isStatic() &&
        field->declaration->at.line > syntax.at.line)
        fail(syntax.at, Message("Java", "“%1” may not have a value yet.").arg(syntax.text));
}

Node Checker::fieldAccess(std::optional<Node> object, Field *field, Position at)
{
    const Type *type = m_classes.typeOf(field);
    const std::optional<Constant> &constant = constantOf(m_classes, field);
    if (object && !field->isStatic()) {
        const Type *receiver = object->type;
        Node node = fieldNode(m_classes, convert(std::move(*object), receiver), field);
        node.at = at;
        return node;
    }
    Node node = constant ? nodeOf(m_classes, *constant, type, at)
                         : Node{.kind = Node::Kind::Static, .type = type, .at = at, .field = field};
    // The object before a static field is evaluated, and then not needed.
    const bool hasEffect = object && object->kind != Node::Kind::Local && object->kind != Node::Kind::Field;
    return hasEffect ? sequenceNode({}, vectorOf(std::move(*object), std::move(node))) : node;
}

void Checker::requireAccess(const Member &member, const QString &name, Position at)
{
    if (!isAccessible(m_classes, member, m_class))
        fail(at, Message("Java", "“%1” cannot be used here, because it is not public.")
                     .arg(member.owner->simpleName + u'.' + name));
}

void Checker::failOnMember(const Type *type, const QString &name, Position at)
{
    fail(at, unknownMember(m_classes, type, name));
}

} // namespace shufflescope::java
