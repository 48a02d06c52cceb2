#include "core/snippets/compiler/bodies.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/conversions.h"
#include "core/snippets/compiler/emitter.h"
#include "core/snippets/compiler/operators.h"
#include "core/snippets/syntax/parser.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace shufflescope::snippets {
namespace {

using Kind = Statement::Kind;

/// A statement that break, and perhaps continue, can name.
struct Target {
    QStringList labels;
    bool isLoop = false;
    /// A loop or a switch, which a break with no label leaves.
    bool isBreakable = false;
    Label end = {};
    Label next = {};
};

class BodyCompiler {
public:
    BodyCompiler(ClassTable &table, Routine &routine, Scope scope, const Type *result, CodePlace place)
        : m_table(table), m_routine(routine), m_function(table.functionOf(routine)), m_scope(std::move(scope)),
          m_checker(table, m_scope), m_out(table, m_scope.owner, m_function), m_result(result)
    {
        m_function.place = place;
        if (!m_scope.isStatic)
            m_out.newRegister();
    }

    Checker &checker() { return m_checker; }

    int declare(const QString &name, const Type *type, Position at, bool isFinal = false)
    {
        if (!name.isEmpty() && m_scope.local(name) != nullptr)
            reject(at, Message("Java", "The name %1 is already in use here.").arg(name));
        if (type->kind == Type::Kind::Void || type->kind == Type::Kind::Null)
            reject(at, Message("Java", "The type %1 cannot be used here.").arg(type->name));
        m_scope.locals.push_back({name, type, m_out.newRegister(), isFinal});
        m_out.setAssigned(m_scope.locals.back().index, true);
        return m_scope.locals.back().index;
    }

    void discard(const Node &node)
    {
        const int mark = m_out.top;
        m_out.evaluate(node);
        m_out.top = mark;
    }

    void constructorBody(Statement &body)
    {
        const Expression *first = constructorCall(body);
        const Position at = body.at;
        if (first != nullptr && first->text == u"this") {
            discard(m_checker.otherConstructor(*first));
        } else {
            std::vector<Node> object(1, m_checker.self(at));
            discard(invocation(Op::Call, builtins().voidType, at, std::move(object), m_scope.owner.initialiseObject));
        }
        if (first != nullptr)
            body.children.erase(body.children.begin());
        statement(body);
    }

    void finish(Position end)
    {
        if (m_out.flow.isReachable && m_result->kind != Type::Kind::Void) {
            reject(end,
                   Message("Java", "The method can get to this } without a return. Every way through it has to return "
                                   "a value of type %1.")
                       .arg(m_result->name));
        }
        returnNothing(end);
        m_routine.effects = std::move(m_out.effects);
    }

    void statement(const Statement &s)
    {
        if (s.kind == Kind::Declaration)
            return declaration(s);
        const int mark = m_out.top;
        const size_t visible = m_scope.locals.size();
        scoped(s);
        m_scope.locals.resize(visible);
        m_out.top = mark;
    }

private:
    void scoped(const Statement &s)
    {
        switch (s.kind) {
        case Kind::Expression:
            return expression(s);
        case Kind::If:
            return ifChain(s);
        case Kind::Break:
        case Kind::Continue:
            return jump(s);
        case Kind::Return:
            return returnStatement(s);
        case Kind::Throw:
            return throwStatement(s);
        case Kind::Try:
            return tryBlock(s);
        case Kind::Block:
            return sequence(s.children);
        default:
            return withTarget(s);
        }
    }

    /// Compiles one of a list of statements, and objects if the next can then never run.
    void listed(const std::vector<Statement> &list, size_t index)
    {
        const bool wasReachable = m_out.flow.isReachable;
        const int oneSidedBefore = m_oneSidedConditions;
        statement(list[index]);
        if (wasReachable && !m_out.flow.isReachable && m_oneSidedConditions == oneSidedBefore &&
            index + 1 < list.size() && list[index + 1].kind != Kind::Case)
            reject(
                list[index + 1].at,
                Message("Java", "This statement can never be reached, since the one before it never goes on to it."));
    }

    void sequence(const std::vector<Statement> &list)
    {
        for (size_t i = 0; i < list.size(); ++i)
            listed(list, i);
    }

    void expression(const Statement &s)
    {
        Node node = m_checker.check(s.expressions[0]);
        node.yieldsPrevious = false;
        discard(node);
    }

    static bool isInferred(const Statement &variable) { return variable.types[0].name == u"var"; }

    void declaration(const Statement &s)
    {
        const bool hasValue = !s.expressions.empty();
        std::optional<Node> value;
        if (isInferred(s) && hasValue && s.expressions[0].kind != Expression::Kind::ArrayLiteral)
            value = m_checker.check(s.expressions[0]);
        const Type *type = value ? value->type : m_table.resolve(s.types[0], m_scope.owner);
        const int index = declare(s.name, type, s.at);
        m_out.setAssigned(index, false);
        if (!hasValue)
            return;
        if (!value)
            value = m_checker.initialiser(s.expressions[0], type);
        m_scope.locals.back().isFinal = s.isFinal;
        if (s.isFinal && value->isConstant() && value->type == type)
            m_scope.locals.back().constant = value;
        discard(assignmentNode(localNode(type, index, s.at), std::move(*value), s.at));
    }

    void jumpUnless(const Expression &condition, Label &label, bool ofLoop)
    {
        if (condition.kind == Expression::Kind::Assignment &&
            m_checker.check(condition).type->unboxed() != builtins().booleanType)
            reject(condition.at, Message("Java", "A single = assigns. To compare two values, write ==."));
        const Node test = assigned(m_checker.check(condition), builtins().booleanType);
        const bool wasReachable = m_out.flow.isReachable;
        m_out.branch(test, false, label);
        if (wasReachable && !(m_out.flow.isReachable && label.flow.isReachable) && !(ofLoop && test.isConstant()))
            ++m_oneSidedConditions;
    }

    void ifChain(const Statement &s)
    {
        Label end;
        for (size_t i = 0; i < s.children.size(); ++i) {
            Label otherwise;
            if (i < s.expressions.size())
                jumpUnless(s.expressions[i], otherwise, false);
            statement(s.children[i]);
            if (i + 1 < s.children.size())
                m_out.jump(end);
            m_out.bind(otherwise);
        }
        m_out.bind(end);
    }

    /// A loop, a switch, or any statement with labels.
    void withTarget(const Statement &outer)
    {
        Target &target = m_targets.emplace_back();
        const Statement *s = &outer;
        for (; s->kind == Kind::Labelled; s = &s->children[0])
            target.labels += s->name;
        target.isLoop = s->kind == Kind::For || s->kind == Kind::Do || s->kind == Kind::ForEach;
        target.isBreakable = target.isLoop || s->kind == Kind::Switch;
        if (s->kind == Kind::ForEach)
            forEach(*s, target);
        else if (target.isLoop)
            loop(*s, target);
        else if (s->kind == Kind::Switch)
            switchBlock(*s, target);
        else
            statement(*s);
        m_out.bind(target.end);
        m_targets.pop_back();
    }

    void loop(const Statement &s, Target &target)
    {
        if (s.kind == Kind::For)
            sequence(s.children[0].children);
        const int start = m_out.here();
        if (s.kind == Kind::For && !s.expressions.empty())
            jumpUnless(s.expressions[0], target.end, true);
        statement(s.children.back());
        m_out.bind(target.next);
        if (s.kind == Kind::For)
            statement(s.children[1]);
        else
            jumpUnless(s.expressions[0], target.end, true);
        m_out.loopBack(start, s.at);
    }

    /// Evaluates a value into a register of its own, and returns what reads it.
    Node held(const Node &value)
    {
        const int index = m_out.newRegister();
        m_out.evaluate(value, index);
        m_out.top = index + 1;
        return localNode(value.type, index, value.at);
    }

    /// Starts a for-each: returns where each turn begins, having given the loop's variable its value.
    int forEachHead(const Statement &s, Label &end)
    {
        const Builtins &types = builtins();
        const Position at = s.at;
        Node source = m_checker.check(s.expressions[0]);
        const bool isArray = source.type->kind == Type::Kind::Array;
        if (!isArray && source.type->erased() != types.named(u"Iterable"))
            reject(source.at, Message("Java", "A for-each loop walks an array or the values, and this is of type %1.")
                                  .arg(source.type->name));
        const Node items =
            held(isArray ? std::move(source) : m_checker.callOn(std::move(source), u"iterator"_s, {}, at));
        const Node index = held(constantNode(types.intType, -1, at));
        const int start = m_out.here();
        Node item;
        if (isArray) {
            m_out.evaluate(binaryOperator(u"+"_s, Node(index), constantNode(types.intType, 1, at), at),
                           index.k.integer());
            m_out.branch(binaryOperator(u"<"_s, Node(index), operation(Op::Length, types.intType, at, Node(items)), at),
                         false, end);
            item = operation(Op::GetElement, items.type->element, at, Node(items), Node(index));
        } else {
            m_out.branch(m_checker.callOn(Node(items), u"hasNext"_s, {}, at), false, end);
            item = m_checker.callOn(Node(items), u"next"_s, {}, at);
        }
        const Statement &variable = s.children[0];
        const Type *type = isInferred(variable) ? item.type : m_table.resolve(variable.types[0], m_scope.owner);
        if (!isConvertible(item.type, type))
            reject(
                variable.types[0].at,
                Message("Java", "The items of this loop are of type %1, not %2.").arg(item.type->name).arg(type->name));
        m_out.evaluate(converted(std::move(item), type), declare(variable.name, type, variable.at, variable.isFinal));
        return start;
    }

    void forEach(const Statement &s, Target &target)
    {
        const int start = forEachHead(s, target.end);
        statement(s.children[1]);
        m_out.bind(target.next);
        m_out.loopBack(start, s.at);
    }

    /// Jumps to the label of the case that matches. There is one for each child, used or not.
    void dispatch(const Statement &s, std::vector<Label> &labels, Label &end)
    {
        Node selector = m_checker.check(s.expressions[0]);
        const Type *type = selector.type->unboxed();
        if (type != builtins().string && type->kind > Type::Kind::Int)
            reject(selector.at, Message("Java", "A switch works on an int, a char or a String, and this is of type %1.")
                                    .arg(selector.type->name));
        const Node chosen = held(converted(std::move(selector), type));
        if (!type->isPrimitive())
            discard(m_checker.callOn(Node(chosen), u"length"_s, {}, s.at)); // null fails, even with no case to test
        std::set<std::pair<std::int64_t, QString>> seen;
        Label *fallback = &end;
        for (size_t i = 0; i < s.children.size(); ++i) {
            const Statement &label = s.children[i];
            if (label.kind != Kind::Case)
                continue;
            if (label.expressions.empty()) {
                if (std::exchange(fallback, &labels[i]) != &end)
                    reject(label.at, Message("Java", "This label already occurs in the switch."));
                continue;
            }
            std::vector<Node> value(1, assigned(m_checker.check(label.expressions[0]), type));
            if (!value[0].isConstant())
                reject(label.at,
                       Message("Java", "A case needs a constant, such as a literal or a static final field."));
            if (!seen.emplace(value[0].k.whole, value[0].text).second)
                reject(label.at, Message("Java", "This label already occurs in the switch."));
            m_out.branch(type->isPrimitive() ? binaryOperator(u"=="_s, Node(chosen), std::move(value[0]), s.at)
                                             : m_checker.callOn(Node(chosen), u"equals"_s, std::move(value), s.at),
                         true, labels[i]);
        }
        m_out.jump(*fallback);
    }

    void switchBlock(const Statement &s, Target &target)
    {
        std::vector<Label> labels(s.children.size());
        dispatch(s, labels, target.end);
        const size_t outside = m_scope.locals.size();
        for (size_t i = 0; i < s.children.size(); ++i) {
            if (s.children[i].kind != Kind::Case) {
                listed(s.children, i);
                continue;
            }
            m_out.bind(labels[i]);
            // The jump to a case passes over the declarations in those above it.
            for (size_t skipped = outside; skipped < m_scope.locals.size(); ++skipped)
                m_out.setAssigned(m_scope.locals[skipped].index, false);
        }
    }

    void jump(const Statement &s)
    {
        const bool continues = s.kind == Kind::Continue;
        const auto target = std::find_if(m_targets.rbegin(), m_targets.rend(), [&](const Target &t) {
            return (s.name.isEmpty() ? t.isBreakable : t.labels.contains(s.name)) && (t.isLoop || !continues);
        });
        if (target == m_targets.rend())
            reject(s.at, Message("Java", "There is no loop around this %1 for it to act on.")
                             .arg(continues ? u"continue"_s : u"break"_s));
        m_out.jump(continues ? target->next : target->end);
    }

    /// A constructor's caller takes the new object from here, and any other ignores the value.
    void returnNothing(Position at)
    {
        m_out.add(Op::Return, 0, 0, 0, {}, at);
        m_out.flow.isReachable = false;
    }

    void returnStatement(const Statement &s)
    {
        const bool isVoid = m_result->kind == Type::Kind::Void;
        if (s.expressions.empty() != isVoid) {
            reject(s.at, isVoid ? Message("Java", "This code returns no value, so its return takes none.")
                                : Message("Java", "This return needs a value of type %1.").arg(m_result->name));
        }
        if (isVoid)
            return returnNothing(s.at);
        m_out.leave(Op::Return, assigned(m_checker.check(s.expressions[0]), m_result), s.at);
    }

    void throwStatement(const Statement &s)
    {
        m_out.leave(Op::Throw, assigned(m_checker.check(s.expressions[0]), builtins().named(u"Throwable")), s.at);
    }

    void tryBlock(const Statement &s)
    {
        const Flow before = m_out.flow;
        const int begin = m_out.here();
        statement(s.children[0]);
        const int end = m_out.here();
        Label after;
        std::vector<Handler> handlers;
        for (const Statement &clause : std::span(s.children).subspan(1)) {
            m_out.jump(after);
            m_out.flow = before;
            const Type *common = builtins().nullType;
            for (const TypeName &name : clause.types) {
                const Type *type = m_table.resolve(name, m_scope.owner);
                if (type->kind != Type::Kind::Throwable)
                    reject(name.at, Message("Java", "%1 is not an exception, so it cannot be caught.").arg(type->name));
                if (std::any_of(handlers.begin(), handlers.end(), [&](const Handler &h) { return type->isA(h.type); }))
                    reject(name.at, Message("Java", "%1 has already been caught above.").arg(type->name));
                handlers.push_back({begin, end, m_out.here(), m_out.top, type});
                common = commonSupertype(common, type);
            }
            const int index = declare(clause.name, common, clause.at, clause.isFinal);
            statement(clause.children[0]);
            m_scope.locals.pop_back();
            m_out.top = index;
        }
        m_out.bind(after);
        m_function.handlers.insert(m_function.handlers.end(), handlers.begin(), handlers.end());
    }

    ClassTable &m_table;
    Routine &m_routine;
    Function &m_function;
    Scope m_scope;
    Checker m_checker;
    Emitter m_out;
    const Type *m_result;
    std::deque<Target> m_targets;
    /// Conditions that can go only one way, like that of if (true). Java still counts what follows as reachable.
    int m_oneSidedConditions = 0;
};

} // namespace

const Expression *constructorCall(const Statement &body)
{
    if (body.children.empty() || body.children[0].kind != Kind::Expression)
        return nullptr;
    const Expression &call = body.children[0].expressions[0];
    return call.kind == Expression::Kind::Call && (call.text == u"this" || call.text == u"super") ? &call : nullptr;
}

void compileMethod(ClassTable &table, MethodInfo &method)
{
    const MethodDeclaration &declaration = *method.declaration;
    if (!declaration.body)
        reject(declaration.at,
               Message("Java", "The method %1 has no body. Is there a stray semicolon after its first line?")
                   .arg(declaration.name));
    const TypeList &parameters = table.parametersOf(method);
    BodyCompiler compiler(table, method.routine, {*method.owner, declaration.isStatic, declaration.isConstructor()},
                          table.resultOf(method), declaration.at.place);
    for (size_t i = 0; i < parameters.size(); ++i) {
        const Variable &parameter = declaration.parameters[i];
        compiler.declare(parameter.name, parameters[i], parameter.at, parameter.isFinal);
    }
    Statement body = parseStatements(method.source->tokens, *declaration.body);
    if (declaration.isConstructor())
        compiler.constructorBody(body);
    else
        compiler.statement(body);
    compiler.finish(method.source->tokens[declaration.body->end].at);
}

void compileInitialiser(ClassTable &table, FieldInfo &field)
{
    const FieldDeclaration &declaration = *field.declaration;
    const Position at = declaration.at;
    BodyCompiler compiler(table, field.routine, {*field.owner, declaration.isStatic, true}, builtins().voidType,
                          at.place);
    if (declaration.name.isEmpty()) {
        compiler.statement(parseStatements(field.source->tokens, *declaration.initialiser));
    } else {
        Checker &checker = compiler.checker();
        Node target = checker.fieldNode(field, declaration.isStatic ? Node() : checker.self(at), at);
        Node value = checker.initialiser(parseInitialiser(field.source->tokens, *declaration.initialiser), target.type);
        compiler.discard(assignmentNode(std::move(target), std::move(value), at));
    }
    compiler.finish(at);
}

void compileStatements(ClassTable &table, Routine &routine, CodePlace place, const std::vector<Token> &tokens,
                       const std::vector<Local> &parameters)
{
    BodyCompiler compiler(table, routine, {table.classFor(place), true, false, place}, builtins().voidType, place);
    for (const Local &parameter : parameters)
        compiler.declare(parameter.name, parameter.type, {place});
    compiler.statement(parseStatements(tokens, {0, static_cast<int>(tokens.size()) - 1}));
    compiler.finish({place});
}

} // namespace shufflescope::snippets
