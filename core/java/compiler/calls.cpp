// A call is checked in two steps. invocation() picks the method from the arguments that have a type of their own.
// complete() then hears where the result goes, checks the lambdas among the arguments, and builds the Node. A generic
// call that is itself an argument waits between the two, so that its Unknowns are solved with those of the outer call.

#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/model/members.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool isFunction(const Expression &syntax)
{
    return syntax.kind == Expression::Kind::Lambda || syntax.kind == Expression::Kind::MethodReference ||
           (syntax.kind == Expression::Kind::Conditional && std::ranges::any_of(syntax.operands, isFunction));
}

bool isInvocation(const Expression &syntax)
{
    using enum Expression::Kind;
    return syntax.kind == Call || syntax.kind == MemberCall || syntax.kind == New || syntax.kind == InnerNew;
}

/// From another package, a class may call a protected method only on objects of its own kind.
bool mayCallOn(ClassTable &classes, const Method &method, const Type *receiver, Class *from)
{
    if (!method.has(Modifiers::Protected) || method.isStatic() || receiver->is(Type::Kind::Array) ||
        method.owner->package() == from->package())
        return true;
    for (Class *heir = from; heir; heir = heir->enclosing) {
        if (classes.isSubclass(heir, method.owner) && classes.isSubclass(erasure(classes, receiver), heir))
            return true;
    }
    return false;
}

} // namespace

Checker::Invocation Checker::invocation(const Expression &syntax)
{
    if (syntax.kind == Expression::Kind::New || syntax.kind == Expression::Kind::InnerNew)
        return creation(syntax);
    if (syntax.text == u"this" || syntax.text == u"super")
        fail(syntax.at, Message("Java", "%1(…) must be the first statement of a constructor.").arg(syntax.text));
    const bool isPlain = syntax.kind == Expression::Kind::Call;
    Qualifier receiver =
        isPlain ? receiverOfPlainCall(syntax.text, syntax.at) : knownQualifier(syntax.operands.front());
    const Class *holder = receiver.type ? receiver.type->declaration : nullptr;
    std::vector<Argument> arguments = argumentsOf(std::span(syntax.operands).subspan(isPlain ? 0 : 1));
    Invocation call =
        methodCall(std::move(receiver), syntax.text, std::move(arguments), syntax.at, syntax.type.arguments);
    if (call.op != Op::Call && !call.receiver) {
        const auto isHolder = [&](const Class *type) { return isPlain && type == holder; };
        call.receiver = enclosingInstance(isHolder, syntax.text, syntax.at);
    }
    return call;
}

/// The innermost class that has a method of that name, or else one from which it is imported.
Checker::Qualifier Checker::receiverOfPlainCall(const QString &name, Position at)
{
    const auto hasMethod = [&](const Class *type) {
        return std::ranges::any_of(findMethods(m_classes, type->rawType, name), [&](const Method *method) {
            return isAccessible(m_classes, *method, m_class) &&
                   (method->owner == type || !method->has(Modifiers::Private));
        });
    };
    for (const Class *type = m_class; type; type = type->enclosing) {
        if (hasMethod(type))
            return {std::nullopt, type->thisType};
    }
    for (const Class *owner : m_classes.staticImports(name, m_class)) {
        if (hasMethod(owner))
            return {std::nullopt, owner->rawType};
    }
    failOnMember(m_class->rawType, name, at);
}

/// If the receiver is only a type and the method needs an object, the caller has to supply one.
Checker::Invocation Checker::methodCall(Qualifier receiver, const QString &name, std::vector<Argument> arguments,
                                        Position at, const std::vector<TypeName> &typeArguments)
{
    const Type *type = receiver.value ? receiver.value->type : receiver.type;
    if (type->kind <= Type::Kind::Null)
        failOnMember(type, name, at);
    Invocation call{at, {}, std::move(arguments)};
    call.overload = choose(type, findMethods(m_classes, type, name), name, call);
    Method *method = call.overload.method;
    if (receiver.value && !receiver.isSuper && !mayCallOn(m_classes, *method, type, m_class))
        fail(at, Message("Java", "“%1” cannot be used here, because it is not public.")
                     .arg(method->owner->simpleName + u'.' + name));
    bindArguments(call, type, typeArguments);
    call.op = method->isStatic() ? Op::Call : receiver.isSuper ? Op::CallDirect : Op::CallVirtual;
    if (receiver.isSuper && !method->isStatic()) {
        call.overload.method = findImplementation(m_classes, type->declaration, method);
        if (!call.overload.method)
            fail(at, Message("Java", "%1 is abstract, so it cannot be called through super.")
                         .arg(describe(m_classes, method)));
    }
    if (receiver.value)
        call.receiver = convert(std::move(*receiver.value), type);
    if (method->owner == m_classes.object() && name == u"clone" && type->is(Type::Kind::Array))
        call.result = type;
    if (method->owner == m_classes.object() && name == u"getClass") {
        const Type *bound =
            m_classes.keep(Type{.kind = Type::Kind::Wildcard, .element = erasure(m_classes, type)->rawType});
        call.result = m_classes.keep(Type{Type::Kind::Class, call.result->declaration, {bound}});
    }
    return call;
}

std::vector<Checker::Argument> Checker::argumentsOf(std::span<const Expression> syntax)
{
    std::vector<Argument> arguments;
    for (const Expression &written : syntax) {
        Argument &argument = arguments.emplace_back();
        if (isFunction(written))
            argument.function = &written;
        else if (!isInvocation(written))
            argument.node = value(written);
        else if (Invocation call = invocation(written); hasUnknowns(call.result))
            argument.call = std::make_shared<Invocation>(std::move(call));
        else
            argument.node = complete(std::move(call), nullptr);
    }
    return arguments;
}

std::vector<ArgumentShape> Checker::shapesOf(const std::vector<Argument> &arguments)
{
    std::vector<ArgumentShape> shapes;
    for (const Argument &argument : arguments) {
        if (const Expression *function = argument.function)
            shapes.push_back({nullptr,
                              [this, function](const Method &method) { return mayImplement(*function, method); },
                              [this, function] { return plainResultOf(*function); }});
        else
            shapes.push_back({argument.node ? argument.node->type : argument.call->result});
    }
    return shapes;
}

Overload Checker::choose(const Type *receiver, std::vector<Method *> candidates, const QString &name,
                         const Invocation &call)
{
    const std::vector<ArgumentShape> shapes = shapesOf(call.arguments);
    const auto hidden = std::stable_partition(candidates.begin(), candidates.end(), [&](const Method *method) {
        // An anonymous class may call a protected constructor, and `new String` the private methods that stand for one.
        const bool constructs =
            name == method->owner->simpleName && (method->has(Modifiers::Protected) || method->isStatic());
        return constructs || isAccessible(m_classes, *method, m_class) ||
               (receiver->is(Type::Kind::Array) && name == u"clone");
    });
    const std::vector<Method *> accessible(candidates.begin(), hidden);
    const std::vector<Overload> best = bestOverloads(m_classes, receiver, accessible, shapes);
    if (best.size() > 1) {
        requireOwnSignature(m_classes, best.front().method);
        fail(call.at, Message("Java", "This call may mean %1 or %2. Cast an argument to say which.")
                          .arg(describe(m_classes, best[0].method))
                          .arg(describe(m_classes, best[1].method)));
    }
    if (!best.empty()) {
        const Method *method = best.front().method;
        if (method->declaration && method->declaration->modifiers.annotation(u"Unsupported") &&
            method->owner->isLibrary)
            fail(call.at, Message("Java", "ShuffleScope does not run %1 of %2.")
                              .arg(describe(m_classes, best.front().method))
                              .arg(method->owner->name));
        return best.front();
    }
    if (const std::vector<Overload> others = bestOverloads(m_classes, receiver, candidates, shapes); !others.empty())
        requireAccess(*others.front().method, name, call.at);
    if (accessible.empty())
        failOnMember(receiver, name, call.at);

    QStringList given;
    for (const ArgumentShape &shape : shapes)
        given += shape.type ? describe(shape.type) : u"… -> …"_s;
    QStringList offered;
    for (Method *method : std::span(accessible).first(std::min<size_t>(accessible.size(), 4))) {
        QStringList parameters;
        for (const Type *parameter : m_classes.withSignature(method)->parameters)
            parameters += describe(memberType(m_classes, receiver, *method, parameter, Use::Passed));
        for (qsizetype i = 0; !method->owner->isLibrary && i < parameters.size(); ++i)
            parameters[i] += u' ' + method->declaration->parameters[i].name;
        offered += u'(' + parameters.join(u", ") + u')';
    }
    fail(call.at, Message("Java", "“%1” cannot be called with (%2). It takes %3.")
                      .arg(name)
                      .arg(given.join(u", "))
                      .arg(offered.join(u" | ")));
}

void Checker::bindArguments(Invocation &call, const Type *receiver, const std::vector<TypeName> &typeArguments)
{
    const Method &method = *call.overload.method;
    Bindings bindings = unknownsFor(m_classes, method.typeParameters, receiver, &method);
    for (size_t i = 0; i < std::min(bindings.size(), typeArguments.size()); ++i)
        bindings[i].second = boxed(m_classes, resolve(typeArguments[i]));
    const auto typeOf = [&](const Type *declared, Use use) {
        return memberType(m_classes, receiver, method, declared, use, bindings);
    };
    if (call.overload.isSpread)
        call.spreadElement = typeOf(method.parameters.back()->element, Use::Passed);
    for (size_t i = 0; i < call.arguments.size(); ++i) {
        Argument &argument = call.arguments[i];
        argument.parameter = call.spreadElement && i + 1 >= method.parameters.size()
                                 ? call.spreadElement
                                 : typeOf(method.parameters[i], Use::Passed);
        if (!argument.function)
            requireSubtype(m_classes, argument.node ? boxed(m_classes, argument.node->type) : argument.call->result,
                           argument.parameter);
    }
    call.result = typeOf(method.result, Use::Read);
    requireBounds(bindings, call.at);
}

/// Only what the arguments have settled is judged: Collections.sort of a list whose class is not Comparable.
void Checker::requireBounds(const Bindings &bindings, Position at)
{
    for (const auto &[variable, unknown] : bindings) {
        const Type *type = readable(m_classes, unknown);
        if (!type->is(Type::Kind::Class) || type->declaration == m_classes.object() || type->declaration->isInterface)
            continue;
        for (const Type *bound : variable->upperBounds) {
            if (bound->is(Type::Kind::Class) && !isErasedSubtype(m_classes, type, bound))
                fail(at, Message("Java", "This has the type %1, but %2 is needed here.")
                             .arg(describe(type))
                             .arg(bound->declaration->simpleName));
        }
    }
}

Node Checker::complete(Invocation call, const Type *target)
{
    if (target)
        requireSubtype(m_classes, call.result, target);
    checkFunctions(call);
    if (target && target->isPrimitive() && call.result->is(Type::Kind::Unknown) && hasUnboundUnknowns(call.result))
        requireSubtype(m_classes, call.result, boxed(m_classes, target));
    // In the body of a lambda, the call that the lambda is passed to may still have something to say.
    if (!target || !hasUnknowns(target))
        call.result = solved(m_classes, call.result);
    return build(call);
}

/// A lambda needs the types of its parameters, and may give another lambda those: so the ones that are ready go first.
void Checker::checkFunctions(Invocation &call)
{
    std::vector<Argument *> waiting;
    const std::function<void(Invocation &)> gather = [&](Invocation &outer) {
        for (Argument &argument : outer.arguments) {
            if (argument.function)
                waiting.push_back(&argument);
            else if (argument.call)
                gather(*argument.call);
        }
    };
    gather(call);
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const Argument *argument) {
            return std::ranges::none_of(signatureOf(argument->parameter).parameters, hasUnboundUnknowns);
        });
        next = next == waiting.end() ? waiting.begin() : next;
        (*next)->node = expression(*(*next)->function, (*next)->parameter);
        waiting.erase(next);
    }
}

Node Checker::build(Invocation &call)
{
    if (call.created)
        return buildCreation(call);
    Method *method = call.overload.method;
    std::vector<Node> arguments = buildArguments(call);
    if (call.op != Op::Call)
        arguments.insert(arguments.begin(), convert(std::move(*call.receiver), method->owner->rawType));
    Node node = callNode(m_classes, method, call.op, std::move(arguments), call.at);
    node.type = readable(m_classes, call.result);
    // The object before a static method is evaluated, and then not needed.
    return call.op == Op::Call && call.receiver ? sequenceNode({}, vectorOf(std::move(*call.receiver), std::move(node)))
                                                : node;
}

std::vector<Node> Checker::buildArguments(Invocation &call)
{
    const std::vector<const Type *> &declared = call.overload.method->parameters;
    std::vector<Node> nodes;
    std::vector<Node> spread;
    for (Argument &argument : call.arguments) {
        const Type *parameter = readable(m_classes, argument.parameter);
        if (argument.call && parameter->isPrimitive() && hasUnboundUnknowns(argument.call->result))
            requireSubtype(m_classes, argument.call->result, boxed(m_classes, parameter));
        if (argument.call && !hasUnknowns(parameter))
            argument.call->result = solved(m_classes, argument.call->result);
        Node node = argument.call ? build(*argument.call) : std::move(*argument.node);
        if (!hasUnknowns(parameter))
            node = assigned(std::move(node), solved(m_classes, parameter));
        (call.spreadElement && nodes.size() + 1 == declared.size() ? spread : nodes).push_back(std::move(node));
    }
    if (call.spreadElement)
        nodes.push_back(
            arrayOf(arrayType(m_classes, solved(m_classes, call.spreadElement)), std::move(spread), call.at));
    for (size_t i = 0; i < nodes.size(); ++i)
        nodes[i] = convert(std::move(nodes[i]), erasure(m_classes, declared[i])->rawType);
    return nodes;
}

} // namespace shufflescope::java
