#include "core/java/compiler/flow.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace shufflescope::java {
namespace {

using Kind = Node::Kind;

/// What is known at one point of the code, over all the ways that lead there.
struct State {
    bool isReachable = false;
    std::set<const Local *> unassigned = {};

    void join(const State &other)
    {
        isReachable = isReachable || other.isReachable;
        unassigned.insert(other.unassigned.begin(), other.unassigned.end());
    }
};

/// One pass is enough, since a loop can only assign more.
class Flow {
public:
    State state{true};

    void visit(const Node &node)
    {
        switch (node.kind) {
        case Kind::Local:
            if (state.isReachable && !node.mayBeUnassigned && state.unassigned.contains(node.local))
                fail(node.at, Message("Java", "“%1” may not have a value yet.").arg(node.local->name));
            return;
        case Kind::Assign:
            if (node.operands[0].kind != Kind::Local)
                return visitAll(node.operands);
            visit(node.operands[1]);
            state.unassigned.erase(node.operands[0].local);
            return;
        case Kind::Not:
        case Kind::And:
        case Kind::Or: {
            const State whenFalse = test(node);
            return state.join(whenFalse);
        }
        case Kind::Conditional: {
            State other = test(node.operands[0]);
            visit(node.operands[1]);
            std::swap(state, other);
            visit(node.operands[2]);
            return state.join(other);
        }
        case Kind::Block:
            state.unassigned.insert(node.locals.begin(), node.locals.end());
            visitAll(node.operands);
            for (const Local *local : node.locals)
                state.unassigned.erase(local);
            return;
        case Kind::Label:
            return state.join(m_labels[node.label]);
        case Kind::Goto:
            return m_labels[node.label].join(std::exchange(state, {}));
        case Kind::Loop:
        case Kind::Return:
        case Kind::Throw:
            visitAll(node.operands);
            state = {};
            return;
        case Kind::Try:
            return visitTry(node);
        case Kind::Finally:
            return visitFinally(node);
        default:
            visitAll(node.operands);
        }
    }

private:
    void visitAll(std::span<const Node> nodes)
    {
        for (const Node &node : nodes)
            visit(node);
    }

    /// Leaves the state for a true condition, and returns that for a false one.
    State test(const Node &node)
    {
        if (node.kind == Kind::Constant)
            return node.constant.value.whole != 0 ? State() : std::exchange(state, {});
        if (node.kind == Kind::Not) {
            State whenTrue = test(node.operands[0]);
            return std::exchange(state, std::move(whenTrue));
        }
        if (node.kind == Kind::And) {
            State whenFalse = test(node.operands[0]);
            whenFalse.join(test(node.operands[1]));
            return whenFalse;
        }
        if (node.kind == Kind::Or) {
            State whenTrue = test(node.operands[0]);
            std::swap(state, whenTrue);
            State whenFalse = test(node.operands[1]);
            state.join(whenTrue);
            return whenFalse;
        }
        if (node.kind == Kind::Block) {
            visitAll(std::span(node.operands).first(node.operands.size() - 1));
            return test(node.operands.back());
        }
        visit(node);
        return state;
    }

    void visitTry(const Node &node)
    {
        const State before = state;
        State after;
        for (const Node &part : node.operands) {
            state = before;
            visit(part);
            after.join(state);
        }
        state = std::move(after);
    }

    void visitFinally(const Node &node)
    {
        const State before = state;
        visit(node.operands[0]);
        const State afterBlock = std::exchange(state, before);
        visit(node.operands[1]);
        if (!afterBlock.isReachable)
            state = {};
        std::erase_if(state.unassigned, [&](const Local *local) { return !afterBlock.unassigned.contains(local); });
    }

    std::map<int, State> m_labels;
};

bool hasBreak(const Statement &statement)
{
    return statement.kind == Statement::Kind::Break || std::ranges::any_of(statement.children, hasBreak);
}

bool neverEnds(const Statement &statement)
{
    using enum Statement::Kind;
    const std::vector<Statement> &children = statement.children;
    switch (statement.kind) {
    case Block:
        return !children.empty() && neverEnds(children.back());
    case If:
        return children.size() == 2 && neverEnds(children[0]) && neverEnds(children[1]);
    case For:
        return (statement.expressions.empty() || statement.expressions.front().isKeyword(u"true")) &&
               !hasBreak(statement);
    default:
        return statement.kind >= Break && statement.kind <= Throw;
    }
}

} // namespace

void checkReachable(std::span<const Statement> statements)
{
    for (size_t i = 1; i < statements.size(); ++i) {
        if (statements[i].kind != Statement::Kind::Case && neverEnds(statements[i - 1]))
            fail(statements[i].at, Message("Java", "This statement can never be reached."));
    }
}

void checkFlow(const Body &body, const Type *result)
{
    Flow flow;
    flow.visit(body.block);
    if (flow.state.isReachable && !result->is(Type::Kind::Void))
        fail(body.block.at, Message("Java", "This method must return a value of the type %1.").arg(describe(result)));
}

} // namespace shufflescope::java
