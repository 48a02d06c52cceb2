#include "core/java/compiler/checker.h"

#include "core/base/literals.h"
#include "core/java/compiler/hints.h"
#include "core/java/syntax/parser.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <mutex>
#include <utility>

namespace shufflescope::java {
namespace {

/// The library's files are kept for all programs, and so are those of their bodies that have been parsed.
std::shared_ptr<const Statement> parsedBody(const Class &owner, std::span<const Token> body)
{
    const std::span<const Token> tokens = owner.file->tokens;
    const std::less<const Token *> isBefore;
    // A generated member has tokens of its own, which last only as long as its program.
    if (!owner.isLibrary || isBefore(body.data(), &tokens.front()) || isBefore(&tokens.back(), body.data()))
        return std::make_shared<Statement>(parseBlock(body));
    static std::mutex mutex;
    static QHash<const Token *, std::shared_ptr<const Statement>> parsed;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Statement> &known = parsed[body.data()];
    if (!known)
        known = std::make_shared<Statement>(parseBlock(body));
    return known;
}

/// Whether it is built only of what a constant may hold. Checking such an expression declares no class.
bool mayBeConstant(const Expression &syntax)
{
    using enum Expression::Kind;
    static constexpr std::array kinds = {Number, Character, String, Keyword,     Name,
                                         Member, Prefix,    Binary, Conditional, Cast};
    return std::ranges::count(kinds, syntax.kind) > 0 && std::ranges::all_of(syntax.operands, mayBeConstant);
}

bool isConstructorCall(const Statement &statement)
{
    if (statement.kind != Statement::Kind::Effect)
        return false;
    const Expression &call = statement.expressions.front();
    return (call.kind == Expression::Kind::Call || call.kind == Expression::Kind::MemberCall) &&
           (call.text == u"this" || call.text == u"super");
}

} // namespace

const std::optional<Constant> &constantOf(ClassTable &classes, Field *field)
{
    constexpr int longestChain = 50;
    static thread_local int chain = 0;
    if (std::exchange(field->isConstantKnown, true) || !field->has(Modifiers::Final) || chain > longestChain)
        return field->constant;
    const std::optional<Expression> &initialiser = field->declaration->initialiser;
    const Type *type = classes.typeOf(field);
    if (initialiser && (type->isPrimitive() || isString(classes, type)) && mayBeConstant(*initialiser)) {
        const QScopedValueRollback deeper(chain, chain + 1);
        Method context{{Method::fieldInitialiserName.toString(), field->owner, field->flags}};
        context.scope = field->owner->scope;
        if (const Node value = Checker(classes, &context).initialiserOf(field); isConstant(classes, value))
            field->constant = value.constant;
    }
    return field->constant;
}

Checker::Checker(ClassTable &classes, Method *method)
    : m_classes(classes), m_method(method), m_class(method->owner), m_scope(method->scope), m_result(method->result)
{
    if (!method->isStatic())
        m_this = newLocal(m_class->thisType, u"this"_s);
}

Checker::Checker(const Checker &outer, Method *method)
    : m_classes(outer.m_classes), m_method(method), m_class(outer.m_class), m_scope(outer.m_scope),
      m_this(outer.m_this), m_result(method->result)
{
    m_closure = newLocal(method->owner->rawType);
}

Body Checker::body()
{
    Body result;
    if (m_this)
        result.parameters.push_back(m_this);
    const MethodDeclaration *declaration = m_method->declaration;
    for (size_t i = 0; i < m_method->parameters.size(); ++i)
        result.parameters.push_back(declare(declaration->parameters[i], m_method->parameters[i]));
    if (declaration && declaration->body.empty())
        fail(declaration->at, Message("Java", "The method “%1” has no body.").arg(m_method->name));

    const std::shared_ptr<const Statement> syntax =
        declaration ? parsedBody(*m_class, declaration->body)
                    : std::make_shared<Statement>(Statement{Statement::Kind::Block, m_class->declaration->at});
    if (m_method->isConstructor())
        result.block = constructorBody(syntax->children, syntax->at);
    else
        result.block = declaration ? statement(*syntax) : initialisers(m_method->isStatic());
    if (declaration)
        result.block.at = declaration->body.back().at;
    return result;
}

Node Checker::initialiserOf(Field *field)
{
    const Expression &syntax = *field->declaration->initialiser;
    if (!field->declaration->isEnumConstant)
        return assigned(syntax, m_classes.typeOf(field));
    Invocation call = constructorChoice(m_class->rawType, false, argumentsOf(syntax.operands), syntax.at);
    call.created = m_class;
    call.anonymous = syntax.body;
    call.enumConstant = field;
    return complete(std::move(call), nullptr);
}

Node Checker::initialisers(bool isStatic)
{
    return block(m_class->declaration->at, [&](std::vector<Node> &steps) {
        for (const FieldDeclaration &written : m_class->declaration->fields) {
            if ((written.modifiers.has(Modifiers::Static) || m_class->isInterface) != isStatic)
                continue;
            if (written.name.isEmpty()) {
                steps.push_back(statement(parseBlock(written.block)));
            } else if (written.initialiser) {
                Field *field = *std::ranges::find(m_class->fields, &written, &Field::declaration);
                Node target = isStatic ? Node{.kind = Node::Kind::Static,
                                              .type = m_classes.typeOf(field),
                                              .at = written.at,
                                              .field = field}
                                       : fieldNode(m_classes, localNode(m_this, written.at), field);
                steps.push_back(assignNode(std::move(target), initialiserOf(field)));
            }
        }
    });
}

/// First the superclass's constructor runs, then the fields' initialisers, and then the constructor's own statements.
Node Checker::constructorBody(std::span<const Statement> statements, Position at)
{
    return block(at, [&](std::vector<Node> &steps) {
        const Expression *call = nullptr;
        if (!statements.empty() && isConstructorCall(statements.front())) {
            call = &statements.front().expressions.front();
            statements = statements.subspan(1);
        }
        if (call || (m_class->superclass && m_class->superclass != m_classes.object()))
            steps.push_back(constructorCall(call, call ? call->at : at));
        Method *fields = m_class->methodsByName.value(Method::fieldInitialiserName.toString());
        if (fields && !(call && call->text == u"this"))
            steps.push_back(callNode(m_classes, fields, Op::CallDirect, vectorOf(localNode(m_this, at)), at));
        for (const Statement &syntax : statements)
            statement(syntax, steps);
    });
}

Node Checker::constructorCall(const Expression *call, Position at)
{
    const bool callsSuper = !call || call->text == u"super";
    const Type *type = callsSuper ? m_classes.supertypesOf(m_class).front() : m_class->thisType;
    std::span<const Expression> arguments = call ? std::span(call->operands) : std::span<const Expression>();
    std::optional<Node> outer;
    if (call && call->kind == Expression::Kind::MemberCall) {
        outer = value(arguments.front());
        arguments = arguments.subspan(1);
    } else if (const Class *parent = type->declaration; callsSuper && parent->outerField) {
        const auto isOuter = [&](Class *outerClass) {
            return outerClass != m_class && m_classes.isSubclass(outerClass, parent->enclosing);
        };
        outer = enclosingInstance(isOuter, parent->simpleName, at);
    }
    std::vector<Node> steps;
    if (callsSuper)
        addEnvironment(steps, m_this, type->declaration, std::move(outer), at);
    Invocation constructor = constructorChoice(type, false, argumentsOf(arguments), at);
    constructor.op = Op::CallDirect;
    constructor.receiver = localNode(m_this, at);
    constructor.result = basicType(Type::Kind::Void);
    steps.push_back(complete(std::move(constructor), nullptr));
    return sequenceNode({}, std::move(steps));
}

Local *Checker::newLocal(const Type *type, const QString &name)
{
    return m_classes.keep(Local{name, type, m_method});
}

Local *Checker::declare(const Variable &variable, const Type *type)
{
    for (const Scope *scope = m_scope; !scope->membersOf && !variable.name.isEmpty(); scope = scope->parent) {
        if (scope->local && scope->local->name == variable.name)
            fail(variable.at, Message("Java", "There is already a variable “%1” in this method.").arg(variable.name));
    }
    if (type->is(Type::Kind::Void) || type->is(Type::Kind::Null))
        fail(variable.at, Message("Java", "A variable cannot have the type %1.").arg(describe(type)));
    Local *local = newLocal(type, variable.name);
    local->isFinal = variable.isFinal;
    m_scope = m_classes.keep(Scope{m_scope, local});
    if (m_blockLocals)
        m_blockLocals->push_back(local);
    return local;
}

Node Checker::block(Position at, const std::function<void(std::vector<Node> &)> &fill)
{
    Node result{.kind = Node::Kind::Block, .at = at};
    const QScopedValueRollback locals(m_blockLocals, &result.locals);
    const QScopedValueRollback scope(m_scope);
    fill(result.operands);
    return result;
}

Node Checker::assigned(Node value, const Type *type)
{
    // The library has been checked by javac, which knows more about wildcards than we do.
    const bool isTrusted = m_class->isLibrary && value.type->isReference() && type->isReference();
    if (!isTrusted && !isAssignable(m_classes, value, type))
        fail(value.at, wrongType(m_classes, value.type, type));
    return convert(std::move(value), type);
}

} // namespace shufflescope::java
