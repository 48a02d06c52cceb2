#include "core/base/literals.h"
#include "core/java/compiler/checker.h"
#include "core/java/compiler/flow.h"
#include "core/java/compiler/operators.h"
#include "core/java/model/members.h"

#include <algorithm>
#include <set>

namespace shufflescope::java {

using Kind = Node::Kind;

namespace {

void findValuesOf(const Local *variable, Node &node, std::vector<Node *> &values)
{
    if (node.kind == Kind::Assign && node.operands[0].local == variable)
        return values.push_back(&node.operands[1]);
    for (Node &operand : node.operands)
        findValuesOf(variable, operand, values);
}

} // namespace

Node Checker::loop(const Statement &syntax, const QString &name)
{
    const Exit exit{syntax.kind, name, ++m_labelCount, ++m_labelCount};
    const auto leaveUnless = [&](const Expression &test) {
        return ifNode(condition(test), {}, gotoNode(exit.breakLabel, test.at));
    };
    return block(syntax.at, [&](std::vector<Node> &steps) {
        m_exits.push_back(exit);
        const bool isFor = syntax.kind == Statement::Kind::For;
        for (const Statement &start : isFor ? std::span(syntax.children[0].children) : std::span<const Statement>())
            statement(start, steps);
        Node turn =
            syntax.kind == Statement::Kind::ForEach
                ? forEach(syntax, exit, steps)
                : block(syntax.at, [&](std::vector<Node> &inner) {
                      if (isFor && !syntax.expressions.empty())
                          inner.push_back(leaveUnless(syntax.expressions.front()));
                      inner.push_back(statement(syntax.children.back()));
                      inner.push_back(labelNode(exit.continueLabel));
                      inner.push_back(isFor ? statement(syntax.children[1]) : leaveUnless(syntax.expressions.front()));
                  });
        steps.push_back({.kind = Kind::Loop, .at = syntax.at, .operands = vectorOf(std::move(turn))});
        steps.push_back(labelNode(exit.breakLabel));
        m_exits.pop_back();
    });
}

/// Returns one turn of the loop, and adds to `before` what starts it.
Node Checker::forEach(const Statement &syntax, const Exit &exit, std::vector<Node> &before)
{
    const Position at = syntax.at;
    const auto keep = [&](Node value) {
        const Node variable = localNode(declare({{}, {}, at}, value.type), at);
        before.push_back(assignNode(variable, convert(std::move(value), variable.type)));
        return variable;
    };
    Node source = value(syntax.expressions.front());
    Node hasNext;
    Node next;
    Node advance;
    if (source.type->is(Type::Kind::Array)) {
        const Node array = keep(std::move(source));
        const Node index = keep(constantNode(Type::Kind::Int, 0, at));
        hasNext = binaryOperation(m_classes, u"<", index, {Kind::Length, index.type, at, {array}}, at);
        next = {Kind::Element, array.type->element, at, {array, index}};
        advance = assignNode(index, binaryOperation(m_classes, u"+", index, constantNode(Type::Kind::Int, 1, at), at));
    } else {
        if (source.type->kind <= Type::Kind::Null ||
            !asSupertype(m_classes, source.type, m_classes.library(u"java.lang.Iterable"_s)))
            fail(source.at,
                 Message("Java", "A for-each loop needs an array or an Iterable, not %1.").arg(describe(source.type)));
        const Node iterator =
            keep(libraryCall(m_classes, u"java.lang.Iterable"_s, u"iterator"_s, vectorOf(std::move(source))));
        hasNext = libraryCall(m_classes, u"java.util.Iterator"_s, u"hasNext"_s, {iterator});
        next = libraryCall(m_classes, u"java.util.Iterator"_s, u"next"_s, {iterator});
    }
    return block(at, [&](std::vector<Node> &steps) {
        const Type *type = syntax.variable.type.name == u"var" ? next.type : resolve(syntax.variable.type);
        steps.push_back(ifNode(std::move(hasNext), {}, gotoNode(exit.breakLabel, at)));
        steps.push_back(assignNode(localNode(declare(syntax.variable, type), at), assigned(std::move(next), type)));
        steps.push_back(statement(syntax.children.front()));
        steps.push_back(labelNode(exit.continueLabel));
        steps.push_back(std::move(advance));
    });
}

Node Checker::labelled(const Statement &syntax)
{
    using enum Statement::Kind;
    const Statement &child = syntax.children.front();
    if (child.kind == For || child.kind == Do || child.kind == ForEach)
        return loop(child, syntax.variable.name);
    const int end = ++m_labelCount;
    m_exits.push_back({Labelled, syntax.variable.name, end});
    Node result = sequenceNode({}, vectorOf(statement(child), labelNode(end)));
    m_exits.pop_back();
    return result;
}

/// A test and a Goto for each case, followed by the statements with a Label at each case.
Node Checker::switchBlock(const Statement &syntax, Local *result)
{
    checkReachable(syntax.children);
    return block(syntax.at, [&](std::vector<Node> &steps) {
        const Position at = syntax.at;
        Node chosen = value(syntax.expressions.front());
        const Type *type = unboxed(m_classes, chosen.type) ? unboxed(m_classes, chosen.type) : chosen.type;
        const bool isText = isString(m_classes, type);
        if (erasure(m_classes, type)->isEnum)
            chosen = libraryCall(m_classes, u"java.lang.Enum"_s, u"ordinal"_s, vectorOf(std::move(chosen)));
        else if (isText)
            chosen = notNull(m_classes, convert(std::move(chosen), type));
        else if (type->isWhole() && !type->is(Type::Kind::Long))
            chosen = convert(std::move(chosen), type);
        else
            fail(at, Message("Java", "A switch cannot choose by a value of the type %1.").arg(describe(type)));
        const Node selector = localNode(declare({{}, {}, at}, chosen.type), at);
        steps.push_back(assignNode(selector, std::move(chosen)));

        const int end = ++m_labelCount;
        m_exits.push_back({Statement::Kind::Switch, {}, end, 0, result});
        // A switch expression without a default covers every constant of its enum, so it never gets this far.
        Node otherwise = result
                             ? Node{.kind = Kind::Throw, .at = at, .operands = {constantNode(Type::Kind::Null, {}, at)}}
                             : gotoNode(end, at);
        std::vector<Node> cases;
        std::set<std::pair<std::int64_t, QString>> seen;
        for (const Statement &child : syntax.children) {
            if (child.kind != Statement::Kind::Case) {
                statement(child, cases);
                continue;
            }
            const int label = cases.emplace_back(labelNode(++m_labelCount)).label;
            if (child.expressions.empty())
                otherwise = gotoNode(label, at);
            for (const Expression &written : child.expressions) {
                Node constant = caseValue(written, type);
                if (!seen.emplace(constant.constant.value.whole, constant.constant.text).second)
                    fail(written.at, Message("Java", "The switch has this case twice."));
                Node matches = isText ? libraryCall(m_classes, u"java.lang.String"_s, u"equals"_s,
                                                    {selector, convert(constant, m_classes.object()->rawType)})
                                      : binaryOperation(m_classes, u"==", selector, constant, at);
                steps.push_back(ifNode(notNode(std::move(matches)), {}, gotoNode(label, at)));
            }
            if (!child.children.empty()) {
                cases.push_back(statement(child.children.front()));
                cases.push_back(gotoNode(end, child.at));
            }
        }
        m_exits.pop_back();
        steps.push_back(std::move(otherwise));
        std::ranges::move(cases, std::back_inserter(steps));
        steps.push_back(labelNode(end));
    });
}

Node Checker::switchExpression(const Expression &syntax, const Type *target)
{
    Local *result = newLocal(target && !hasUnknowns(target) ? solved(m_classes, target) : nullptr, u"switch"_s);
    Node choice = switchBlock(syntax.statements.front(), result);
    if (std::vector<Node *> values; !result->type) {
        findValuesOf(result, choice, values);
        result->type = values.empty() ? nullptr : typeOfChoice(m_classes, values);
        for (Node *yielded : values)
            *yielded = assigned(std::move(*yielded), result->type);
    }
    if (!result->type || result->type->is(Type::Kind::Void))
        fail(syntax.at, Message("Java", "“%1” returns nothing, but a value is needed here.").arg(result->name));
    return sequenceNode({result}, vectorOf(std::move(choice), localNode(result, syntax.at)));
}

/// For an enum, the constant's ordinal.
Node Checker::caseValue(const Expression &syntax, const Type *selector)
{
    if (const Class *type = erasure(m_classes, selector); type->isEnum) {
        const std::vector<FieldDeclaration> &fields = type->declaration->fields;
        const auto constant = std::ranges::find(fields, syntax.text, &FieldDeclaration::name);
        if (syntax.kind != Expression::Kind::Name || constant == fields.end() || !constant->isEnumConstant)
            fail(syntax.at,
                 Message("Java", "A case must be the plain name of a constant of %1.").arg(type->simpleName));
        return constantNode(Type::Kind::Int, constant - fields.begin(), syntax.at);
    }
    Node constant = assigned(syntax, selector);
    if (!isConstant(m_classes, constant))
        fail(syntax.at, Message("Java", "A case must be a constant."));
    return constant;
}

} // namespace shufflescope::java
