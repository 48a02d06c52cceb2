#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/model/members.h"

#include <QSet>

#include <algorithm>

namespace shufflescope::java {

using Kind = Node::Kind;

Checker::Invocation Checker::creation(const Expression &syntax)
{
    std::optional<Node> outer;
    const Type *type = nullptr;
    if (syntax.kind == Expression::Kind::InnerNew) {
        outer = value(syntax.operands.front());
        Class *member = m_classes.findMemberClass(erasure(m_classes, outer->type), syntax.type.name);
        if (!member || !member->outerField)
            failOnMember(outer->type, syntax.type.name, syntax.at);
        Type inner{Type::Kind::Class, member, {}, asSupertype(m_classes, outer->type, member->enclosing)};
        for (size_t i = 0;
             i < member->typeParameters().size() && member->typeParameters().size() == syntax.type.arguments.size();
             ++i)
            inner.arguments.push_back(boxed(m_classes, resolve(syntax.type.arguments[i])));
        type = m_classes.keep(std::move(inner));
        outer = notNull(m_classes, std::move(*outer));
    } else {
        type = resolve(syntax.type);
    }
    std::vector<Argument> arguments = argumentsOf(std::span(syntax.operands).subspan(outer ? 1 : 0));
    Invocation call;
    if (!syntax.body) {
        call = newObject(type, syntax.type.hasDiamond, std::move(arguments), syntax.at);
    } else if (!type->declaration || type->declaration->has(Modifiers::Final) || type->declaration->isEnum) {
        fail(syntax.at, Message("Java", "%1 is not a class that can be extended.").arg(describe(type)));
    } else {
        call = constructorChoice(type, syntax.type.hasDiamond, std::move(arguments), syntax.at);
        call.created = type->declaration;
        call.anonymous = syntax.body;
    }
    call.receiver = std::move(outer);
    return call;
}

Checker::Invocation Checker::newObject(const Type *type, bool infers, std::vector<Argument> arguments, Position at)
{
    if (!type->declaration || type->declaration->has(Modifiers::Abstract) || type->declaration->isEnum)
        fail(at, Message("Java", "No object of %1 itself can be made with new.").arg(describe(type)));
    Invocation call = constructorChoice(type, infers, std::move(arguments), at);
    // A String's size is fixed when it is allocated, so static methods stand in for its constructors.
    call.created = isString(m_classes, type) ? nullptr : type->declaration;
    return call;
}

Checker::Invocation Checker::constructorChoice(const Type *type, bool infers, std::vector<Argument> arguments,
                                               Position at)
{
    Class *created = type->declaration;
    Class *owner = created->isInterface ? m_classes.object() : created;
    const QList<Method *> found = owner->methodsByName.values(
        isString(m_classes, type) ? u"create"_s : MethodDeclaration::constructorName.toString());
    m_classes.supertypesOf(created);

    Invocation call{at, {}, std::move(arguments)};
    const Type *chosenFor = type;
    if (infers) {
        Type open = *type;
        open.arguments = created->typeParameters();
        chosenFor = m_classes.keep(open);
        type = substitute(m_classes, chosenFor, unknownsFor(m_classes, created->typeParameters()));
    }
    call.overload = choose(chosenFor, {found.begin(), found.end()}, created->simpleName, call);
    bindArguments(call, type);
    call.result = type;
    return call;
}

Node Checker::buildCreation(Invocation &call)
{
    const Position at = call.at;
    Class *type = call.created;
    if (call.anonymous) {
        type = declareLocalClass(call.anonymous);
        m_classes.setSupertype(type, solved(m_classes, call.result));
    }
    Local *object = newLocal(type->rawType);
    std::vector<Node> steps = vectorOf(
        assignNode(localNode(object, at), {.kind = Kind::Allocate, .type = type->rawType, .at = at, .target = type}));
    const auto addCall = [&](Method *method, std::vector<Node> arguments) {
        arguments.insert(arguments.begin(), localNode(object, at));
        steps.push_back(callNode(m_classes, method, Op::CallDirect, std::move(arguments), at));
    };
    if (call.enumConstant) {
        const auto isConstant = [](const Field *field) {
            return field->declaration && field->declaration->isEnumConstant;
        };
        const auto ordinal =
            std::count_if(m_class->fields.begin(), std::ranges::find(m_class->fields, call.enumConstant), isConstant);
        addCall(
            m_classes.withSignature(m_classes.library(u"java.lang.Enum"_s)->methodsByName.value(u"becomeConstant"_s)),
            vectorOf(stringNode(m_classes, call.enumConstant->name, at), constantNode(Type::Kind::Int, ordinal, at)));
    }
    addEnvironment(steps, object, call.created, std::move(call.receiver), at);
    if (call.anonymous)
        addEnvironment(steps, object, type, std::nullopt, at);
    addCall(call.overload.method, buildArguments(call));
    if (Method *fields = call.anonymous ? type->methodsByName.value(Method::fieldInitialiserName.toString()) : nullptr)
        addCall(fields, {});
    steps.push_back(localNode(object, at));
    Node result = sequenceNode({object}, std::move(steps));
    result.type = call.anonymous ? type->rawType : call.result;
    return result;
}

/// Its methods are compiled later, but its fields are needed now. So it copies every variable whose name it mentions.
Class *Checker::declareLocalClass(std::shared_ptr<const ClassDeclaration> declaration)
{
    QSet<QStringView> mentioned;
    for (const Token &token : declaration->tokens)
        mentioned.insert(token.text);
    Class *type = m_classes.declareLocal(std::move(declaration), m_class, m_scope, m_this != nullptr);
    if (type->isEnum || type->isInterface)
        return type;
    const auto capture = [&](Local *local) {
        if (!local->constant && std::ranges::count(type->captures, local, &std::pair<Local *, Field *>::first) == 0)
            type->captures.emplace_back(local, m_classes.addField(type, u"val$"_s + local->name, local->type));
    };
    for (const Scope *scope = m_scope; scope; scope = scope->parent) {
        if (scope->local && mentioned.contains(scope->local->name))
            capture(scope->local);
        if (scope->localClass && mentioned.contains(scope->localClass->simpleName)) {
            for (const auto &[local, copy] : scope->localClass->captures)
                capture(local);
        }
    }
    return type;
}

void Checker::addEnvironment(std::vector<Node> &steps, Local *object, Class *type, std::optional<Node> outer,
                             Position at)
{
    const auto set = [&](Field *field, Node value) {
        steps.push_back(store(fieldNode(m_classes, localNode(object, at), field), std::move(value)));
    };
    if (type->outerField) {
        const auto isOuter = [&](Class *candidate) {
            return type->isLocal ? candidate == type->enclosing : m_classes.isSubclass(candidate, type->enclosing);
        };
        set(type->outerField, outer ? assigned(std::move(*outer), type->enclosing->rawType)
                                    : enclosingInstance(isOuter, type->simpleName, at));
    }
    for (const auto &[local, copy] : type->captures)
        set(copy, valueOf(local, at, type->declaration != nullptr));
}

Node Checker::newArray(const Type *type, std::vector<Node> lengths, Position at)
{
    return {.kind = Kind::NewArray,
            .type = type,
            .at = at,
            .operands = std::move(lengths),
            .target = erasure(m_classes, type)};
}

Node Checker::arrayOf(const Type *type, std::vector<Node> elements, Position at)
{
    const auto number = [&](size_t index) { return constantNode(Type::Kind::Int, index, at); };
    Local *array = newLocal(type);
    std::vector<Node> steps =
        vectorOf(assignNode(localNode(array, at), newArray(type, vectorOf(number(elements.size())), at)));
    for (size_t i = 0; i < elements.size(); ++i) {
        Node slot{Kind::Element, type->element, at, vectorOf(localNode(array, at), number(i))};
        steps.push_back(assignNode(std::move(slot), convert(std::move(elements[i]), type->element)));
    }
    steps.push_back(localNode(array, at));
    return sequenceNode({array}, std::move(steps));
}

Node Checker::arrayLiteral(const Expression &syntax, const Type *target)
{
    const Type *type = syntax.type.name.isEmpty() ? target : resolve(syntax.type);
    if (!type || !type->is(Type::Kind::Array))
        fail(syntax.at, Message("Java", "A list in braces can only fill an array."));
    std::vector<Node> elements;
    for (const Expression &element : syntax.operands)
        elements.push_back(assigned(element, type->element));
    return arrayOf(type, std::move(elements), syntax.at);
}

} // namespace shufflescope::java
