// A lambda becomes a class of its own with one method, and a field for each variable that it captures. A method
// reference becomes a lambda that makes the call.

#include "core/java/compiler/checker.h"
#include "core/java/compiler/emitter.h"
#include "core/java/model/members.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool returnsValue(const Statement &statement)
{
    return statement.kind == Statement::Kind::Return ? !statement.expressions.empty()
                                                     : std::ranges::any_of(statement.children, returnsValue);
}

/// Whether checking it declares no class, so that it may be checked twice.
bool declaresNothing(const Expression &syntax)
{
    return !syntax.body && syntax.statements.empty() && syntax.kind != Expression::Kind::Lambda &&
           syntax.kind != Expression::Kind::MethodReference && std::ranges::all_of(syntax.operands, declaresNothing);
}

bool takes(const Method *method, size_t arguments)
{
    return method->isVarargs() ? arguments + 1 >= method->parameterCount() : arguments == method->parameterCount();
}

} // namespace

/// It has no method if the type is no functional interface.
Checker::Signature Checker::signatureOf(const Type *interface)
{
    interface = readable(m_classes, interface);
    Signature signature{interface->declaration ? functionalMethod(m_classes, interface->declaration) : nullptr};
    if (!signature.method)
        return signature;
    // A lambda for a Comparator<? super T> is a Comparator<T>.
    for (const Type *parameter : signature.method->parameters)
        signature.parameters.push_back(memberType(m_classes, interface, *signature.method, parameter, Use::Passed));
    signature.result = memberType(m_classes, interface, *signature.method, signature.method->result, Use::Passed);
    return signature;
}

bool Checker::mayImplement(const Expression &function, const Method &method)
{
    const size_t count = method.parameters.size();
    const bool needsValue = !method.result->is(Type::Kind::Void);
    if (function.kind == Expression::Kind::Lambda) {
        const bool fits = function.statements.empty() ? needsValue || function.operands.front().canBeStatement()
                                                      : needsValue || !returnsValue(function.statements.front());
        const bool endsWithoutValue = !function.statements.empty() && !returnsValue(function.statements.front()) &&
                                      (function.statements.front().children.empty() ||
                                       function.statements.front().children.back().kind == Statement::Kind::Effect);
        return function.parameters.size() == count && fits && !(needsValue && endsWithoutValue);
    }
    // Only a plain name is looked at: checking anything else now would check it twice.
    if (function.kind != Expression::Kind::MethodReference || function.text == u"new" ||
        dottedName(function.operands.front()).isEmpty())
        return true;
    const Qualifier owner = knownQualifier(function.operands.front());
    const Type *type = owner.value ? owner.value->type : owner.type;
    const std::vector<Method *> methods = findMethods(m_classes, type, function.text);
    return methods.empty() || std::ranges::any_of(methods, [&](const Method *named) {
               return owner.value || named->isStatic() ? takes(named, count) : count > 0 && takes(named, count - 1);
           });
}

/// What it gives, if that depends on no parameter that is still to be inferred; otherwise null.
const Type *Checker::plainResultOf(const Expression &function)
{
    if (function.kind == Expression::Kind::MethodReference && !dottedName(function.operands.front()).isEmpty()) {
        const Qualifier owner = knownQualifier(function.operands.front());
        const Type *type = owner.value ? owner.value->type : owner.type;
        const std::vector<Method *> methods = findMethods(m_classes, type, function.text);
        return methods.size() == 1 ? m_classes.withSignature(methods.front())->result : nullptr;
    }
    const auto isInferred = [](const Variable &each) { return each.type.name.isEmpty() || each.type.name == u"var"; };
    if (function.kind != Expression::Kind::Lambda || function.operands.empty() ||
        std::ranges::any_of(function.parameters, isInferred) || !declaresNothing(function.operands.front()))
        return nullptr;
    const Type *result = nullptr;
    block(function.at, [&](std::vector<Node> &) {
        for (const Variable &parameter : function.parameters)
            declare(parameter, resolve(parameter.type));
        result = expression(function.operands.front()).type;
    });
    return result;
}

Node Checker::function(const Expression &syntax, const Type *target)
{
    if (target && readable(m_classes, target)->is(Type::Kind::Unknown))
        target = solved(m_classes, target);
    Signature signature = target ? signatureOf(target) : Signature();
    if (!signature.method)
        fail(syntax.at,
             Message("Java",
                     "A lambda or a method reference can stand only for an interface with one abstract method."));
    const Type *interface = readable(m_classes, target);
    if (syntax.kind == Expression::Kind::MethodReference)
        return methodReference(syntax, interface, std::move(signature));
    if (!mayImplement(syntax, *signature.method))
        fail(syntax.at, Message("Java", "This lambda does not fit %1.").arg(describe(m_classes, signature.method)));

    for (size_t i = 0; i < syntax.parameters.size(); ++i) {
        const TypeName &written = syntax.parameters[i].type;
        if (written.name.isEmpty() || written.name == u"var")
            continue;
        const Type *type = resolve(written);
        requireSubtype(m_classes, type, signature.parameters[i]);
        if (!converts(m_classes, type, signature.parameters[i], false) ||
            (type->isPrimitive() && type != signature.parameters[i]))
            fail(syntax.at, Message("Java", "This lambda does not fit %1.").arg(describe(m_classes, signature.method)));
        signature.parameters[i] = type;
    }
    return closure(interface, signature, syntax.parameters, syntax.at,
                   [&](Checker &inner, const std::vector<Local *> &) {
                       if (!syntax.statements.empty())
                           return inner.statement(syntax.statements.front());
                       const Expression &result = syntax.operands.front();
                       return signature.result->is(Type::Kind::Void)
                                  ? inner.effect(result)
                                  : inner.returned(inner.expression(result, signature.result), result.at);
                   });
}

Node Checker::closure(const Type *interface, const Signature &signature, const std::vector<Variable> &parameters,
                      Position at, const std::function<Node(Checker &, const std::vector<Local *> &)> &body)
{
    Class *type = m_classes.declareSynthetic(m_class);
    m_classes.setSupertype(type, interface->declaration->rawType);
    Method *method = m_classes.addMethod(type, signature.method->name, Modifiers::Public);
    method->result = erasure(m_classes, signature.method->result)->rawType;

    Checker inner(*this, method);
    inner.m_result = signature.result;
    Body compiled{{inner.m_closure}};
    compiled.block = inner.block(at, [&](std::vector<Node> &steps) {
        std::vector<Local *> typed;
        for (size_t i = 0; i < parameters.size(); ++i) {
            const Type *erased =
                method->parameters.emplace_back(erasure(m_classes, signature.method->parameters[i])->rawType);
            Local *passed = compiled.parameters.emplace_back(inner.newLocal(erased));
            Local *local = typed.emplace_back(inner.declare(parameters[i], solved(m_classes, signature.parameters[i])));
            steps.push_back(assignNode(localNode(local, at), convert(localNode(passed, at), local->type)));
        }
        steps.push_back(body(inner, typed));
    });
    method->code = emitFunction(m_classes, method, compiled);

    Local *object = newLocal(type->rawType);
    std::vector<Node> steps = vectorOf(assignNode(
        localNode(object, at), {.kind = Node::Kind::Allocate, .type = type->rawType, .at = at, .target = type}));
    addEnvironment(steps, object, type, std::nullopt, at);
    steps.push_back(localNode(object, at));
    return convert(sequenceNode({object}, std::move(steps)), interface);
}

Node Checker::methodReference(const Expression &syntax, const Type *interface, Signature signature)
{
    Qualifier owner = knownQualifier(syntax.operands.front());
    const size_t count = signature.parameters.size();
    // A reference that can mean only one method tells what its parameters are, as in comparing(Order::getPrice).
    std::vector<Method *> methods = findMethods(m_classes, owner.value ? owner.value->type : owner.type, syntax.text);
    const auto receivers = [&](const Method *method) -> size_t { return owner.value || method->isStatic() ? 0 : 1; };
    std::erase_if(methods, [&](const Method *method) { return method->parameterCount() + receivers(method) != count; });
    for (size_t i = 0; methods.size() == 1 && i < count; ++i) {
        const Method *only = m_classes.withSignature(methods.front());
        const Type *declared = i < receivers(only) ? owner.type : only->parameters[i - receivers(only)];
        if (hasUnboundUnknowns(signature.parameters[i]) && only->typeParameters.empty())
            requireSubtype(m_classes, signature.parameters[i],
                           boxed(m_classes, memberType(m_classes, owner.value ? owner.value->type : owner.type, *only,
                                                       declared, Use::Passed)));
    }

    // The object before the colons is evaluated once, when the reference is.
    Node steps;
    Local *bound = nullptr;
    if (owner.value) {
        bound = steps.locals.emplace_back(newLocal(owner.value->type));
        steps.operands.push_back(assignNode(localNode(bound, syntax.at),
                                            notNull(m_classes, assigned(std::move(*owner.value), bound->type))));
    }
    const auto call = [&](Checker &inner, const std::vector<Local *> &parameters) {
        std::vector<Argument> arguments;
        for (Local *parameter : parameters)
            arguments.push_back({localNode(parameter, syntax.at)});
        if (bound)
            owner.value = inner.valueOf(bound, syntax.at);
        Node result = inner.referencedCall(syntax, std::move(owner), std::move(arguments));
        return signature.result->is(Type::Kind::Void) ? result : inner.returned(std::move(result), syntax.at);
    };
    steps.operands.push_back(
        closure(interface, signature, std::vector<Variable>(count, {{}, {}, syntax.at}), syntax.at, call));
    return sequenceNode(std::move(steps.locals), std::move(steps.operands));
}

Node Checker::referencedCall(const Expression &syntax, Qualifier owner, std::vector<Argument> arguments)
{
    const Type *type = owner.type;
    if (syntax.text == u"new" && type && type->is(Type::Kind::Array) && arguments.size() == 1)
        return newArray(type, vectorOf(assigned(std::move(*arguments.front().node), basicType(Type::Kind::Int))),
                        syntax.at);
    if (syntax.text == u"new" && type)
        return complete(newObject(type, isRaw(type), std::move(arguments), syntax.at), m_result);

    // With String::length the first parameter is the receiver; with Integer::parseInt it is an argument.
    if (type && !arguments.empty() && converts(m_classes, arguments.front().node->type, type, true)) {
        std::vector<Method *> methods = findMethods(m_classes, type, syntax.text);
        std::erase_if(methods, [&](const Method *method) {
            return !method->isStatic() || !isAccessible(m_classes, *method, m_class);
        });
        if (bestOverloads(m_classes, type, methods, shapesOf(arguments)).empty()) {
            const Type *given = boxed(m_classes, arguments.front().node->type);
            owner = {convert(std::move(*arguments.front().node), isRaw(type) ? given : type)};
            arguments.erase(arguments.begin());
        }
    }
    Invocation call = methodCall(std::move(owner), syntax.text, std::move(arguments), syntax.at);
    if (call.op != Op::Call && !call.receiver)
        fail(syntax.at, Message("Java", "“%1” belongs to an object, and this static code has none.").arg(syntax.text));
    return complete(std::move(call), m_result);
}

} // namespace shufflescope::java
