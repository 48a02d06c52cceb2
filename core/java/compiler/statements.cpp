#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/compiler/flow.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace shufflescope::java {

using Kind = Node::Kind;

namespace {

Node voidNode(Kind kind, Position at, std::vector<Node> operands)
{
    return {.kind = kind, .at = at, .operands = std::move(operands)};
}

/// After `if (!(o instanceof Key key)) return;` the pattern's variable stays in scope.
bool mayBindAfterwards(const Statement &syntax)
{
    const Expression *test = &syntax.expressions.front();
    while (test->kind == Expression::Kind::Binary && test->text == u"||" &&
           test->operands[1].kind != Expression::Kind::Prefix)
        test = &test->operands.front();
    test = test->kind == Expression::Kind::Binary ? &test->operands[1] : test;
    return test->kind == Expression::Kind::Prefix && test->operands.front().kind == Expression::Kind::InstanceOf;
}

} // namespace

void Checker::statement(const Statement &syntax, std::vector<Node> &steps)
{
    using enum Statement::Kind;
    const Scope *before = m_scope;
    switch (syntax.kind) {
    case Declaration:
        declaration(syntax, steps);
        return;
    case LocalClass:
        m_scope = m_classes.keep(Scope{.parent = m_scope, .localClass = declareLocalClass(syntax.declaration)});
        return;
    case Effect:
        steps.push_back(effect(syntax.expressions.front()));
        break;
    case If: {
        Node test = condition(syntax.expressions.front());
        Node then = statement(syntax.children[0]);
        steps.push_back(ifNode(std::move(test), std::move(then),
                               syntax.children.size() > 1 ? statement(syntax.children[1]) : Node()));
        before = mayBindAfterwards(syntax) ? m_scope : before;
        break;
    }
    case For:
    case Do:
    case ForEach:
        steps.push_back(loop(syntax, {}));
        break;
    case Switch:
        steps.push_back(switchBlock(syntax, nullptr));
        break;
    case Labelled:
        steps.push_back(labelled(syntax));
        break;
    case Break:
    case Continue:
    case Yield:
        steps.push_back(jump(syntax));
        break;
    case Return:
        steps.push_back(returned(
            syntax.expressions.empty() ? std::nullopt : std::optional(expression(syntax.expressions.front(), m_result)),
            syntax.at));
        break;
    case Throw:
        steps.push_back(voidNode(
            Kind::Throw, syntax.at,
            vectorOf(assigned(syntax.expressions.front(), m_classes.library(u"java.lang.Throwable"_s)->rawType))));
        break;
    case Try:
        steps.push_back(tryStatement(syntax));
        break;
    case Resource:
        steps.push_back(resource(syntax));
        break;
    default:
        steps.push_back(statement(syntax));
    }
    m_scope = before;
}

Node Checker::statement(const Statement &syntax)
{
    const std::span children =
        syntax.kind == Statement::Kind::Block ? std::span(syntax.children) : std::span(&syntax, 1);
    checkReachable(children);
    return block(syntax.at, [&](std::vector<Node> &steps) {
        for (const Statement &child : children)
            statement(child, steps);
    });
}

Node Checker::effect(const Expression &syntax)
{
    return syntax.kind == Expression::Kind::Postfix ? increment(syntax, false) : expression(syntax);
}

Local *Checker::declaration(const Statement &syntax, std::vector<Node> &steps)
{
    const Expression *initialiser = syntax.expressions.empty() ? nullptr : &syntax.expressions.front();
    std::optional<Node> inferred;
    if (initialiser && syntax.variable.type.name == u"var")
        inferred = value(*initialiser);
    Local *local = declare(syntax.variable, inferred ? inferred->type : resolve(syntax.variable.type));
    local->isInitialised = initialiser != nullptr;
    if (!initialiser)
        return local;
    Node first = inferred ? convert(std::move(*inferred), local->type) : assigned(*initialiser, local->type);
    if (local->isFinal && isConstant(m_classes, first))
        local->constant = first.constant;
    steps.push_back(assignNode(localNode(local, syntax.at), std::move(first)));
    return local;
}

Node Checker::returned(std::optional<Node> result, Position at)
{
    if (result.has_value() == m_result->is(Type::Kind::Void)) {
        fail(at, result ? Message("Java", "This method is void, so it cannot return a value.")
                        : Message("Java", "This method must return a value of the type %1.").arg(describe(m_result)));
    }
    if (!result)
        return voidNode(Kind::Return, at, {});
    // What a lambda returns may be what decides its type.
    const bool decides = hasUnknowns(m_result) && !result->type->is(Type::Kind::Void);
    if (decides)
        requireSubtype(m_classes, boxed(m_classes, result->type), m_result);
    else
        result = assigned(std::move(*result), solved(m_classes, m_result));
    return voidNode(Kind::Return, at, vectorOf(convert(std::move(*result), m_method->result)));
}

Node Checker::jump(const Statement &syntax)
{
    using enum Statement::Kind;
    const QString &name = syntax.variable.name;
    const auto exit = std::find_if(m_exits.rbegin(), m_exits.rend(), [&](const Exit &candidate) {
        if (syntax.kind == Yield || candidate.result)
            return candidate.result != nullptr;
        return name.isEmpty() ? candidate.continueLabel != 0 || (syntax.kind == Break && candidate.kind == Switch)
                              : candidate.name == name;
    });
    if (exit == m_exits.rend() || (syntax.kind == Yield) != (exit->result != nullptr) ||
        (syntax.kind == Continue && exit->continueLabel == 0))
        fail(syntax.at, Message("Java", "There is no loop or switch here that this could leave."));
    Node leave = gotoNode(syntax.kind == Continue ? exit->continueLabel : exit->breakLabel, syntax.at);
    if (syntax.kind != Yield)
        return leave;
    // A switch that has no type from where it stands gets one later, from all its values.
    Local *result = exit->result;
    const Expression &written = syntax.expressions.front();
    Node yielded = result->type ? assigned(written, result->type) : value(written);
    const Node variable{.kind = Kind::Local, .type = yielded.type, .at = syntax.at, .local = result};
    return sequenceNode({}, vectorOf(assignNode(variable, std::move(yielded)), std::move(leave)));
}

Node Checker::tryStatement(const Statement &syntax)
{
    Node result = voidNode(Kind::Try, syntax.at, vectorOf(statement(syntax.children.front())));
    const Type *throwable = m_classes.library(u"java.lang.Throwable"_s)->rawType;
    std::vector<const Type *> handled;
    for (const Statement &clause : std::span(syntax.children).subspan(1)) {
        if (clause.kind == Statement::Kind::Finally)
            return voidNode(Kind::Finally, clause.at, vectorOf(std::move(result), statement(clause.children.front())));
        Node handler = voidNode(Kind::Catch, clause.at, vectorOf(Node()));
        const Type *caught = basicType(Type::Kind::Null);
        for (const TypeName &name : clause.types) {
            const Type *type = resolve(name);
            if (!converts(m_classes, type, throwable, false))
                fail(name.at, Message("Java", "This has the type %1, but %2 is needed here.")
                                  .arg(describe(type))
                                  .arg(describe(throwable)));
            if (std::ranges::any_of(handled,
                                    [&](const Type *above) { return converts(m_classes, type, above, false); }))
                fail(name.at, Message("Java", "%1 has been caught already.").arg(describe(type)));
            handled.push_back(type);
            handler.operands.push_back(classObject(type, name.at));
            caught = commonSupertype(m_classes, caught, type);
        }
        const QScopedValueRollback scope(m_scope);
        const QScopedValueRollback ownRegister(m_blockLocals, static_cast<std::vector<Local *> *>(nullptr));
        handler.local = declare(clause.variable, caught);
        handler.operands.front() = statement(clause.children.front());
        result.operands.push_back(std::move(handler));
    }
    return result;
}

/// The resource is closed however the block ends. If both fail, the block's exception is the one that counts.
Node Checker::resource(const Statement &syntax)
{
    return block(syntax.at, [&](std::vector<Node> &steps) {
        const Position at = syntax.at;
        Local *opened = declaration(syntax, steps);
        const Type *throwable = m_classes.library(u"java.lang.Throwable"_s)->rawType;
        Local *failure = declare({{}, {}, at}, throwable);
        steps.push_back(assignNode(localNode(failure, at), constantNode(Type::Kind::Null, {}, at)));

        Node handler = voidNode(Kind::Catch, at, vectorOf(Node(), classObject(throwable, at)));
        handler.local = newLocal(throwable);
        handler.operands.front() =
            voidNode(Kind::Throw, at, vectorOf(assignNode(localNode(failure, at), localNode(handler.local, at))));
        Node guarded = voidNode(Kind::Try, at, vectorOf(statement(syntax.children.front()), std::move(handler)));
        Node closeable = assigned(localNode(opened, at), m_classes.library(u"java.lang.AutoCloseable"_s)->rawType);
        Node close = libraryCall(m_classes, u"shufflescope.runtime.Resources"_s, u"close"_s,
                                 vectorOf(std::move(closeable), localNode(failure, at)));
        steps.push_back(voidNode(Kind::Finally, at, vectorOf(std::move(guarded), std::move(close))));
    });
}

} // namespace shufflescope::java
