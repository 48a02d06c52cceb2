// The part of Checker that chooses the method that a call means.

#include "core/snippets/compiler/checker.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/conversions.h"
#include "core/snippets/library/format.h"
#include "core/snippets/library/library.h"
#include "core/snippets/library/regex.h"
#include "core/snippets/runtime/arithmetic.h"

#include <algorithm>
#include <span>

namespace shufflescope::snippets {

struct Checker::Candidate {
    TypeList parameters;
    bool isVarargs = false;
    bool isStatic = false;
    MethodInfo *user = nullptr;
    const LibraryMethod *builtin = nullptr;
    /// Its signature names a type outside the subset. That matters only if no other method fits.
    const Error *problem = nullptr;
};

namespace {

using Kind = Type::Kind;

/// Java tries each of these in turn.
enum class Phase { Widening, Boxing, Varargs };

const Type *parameterAt(const TypeList &parameters, size_t index, Phase phase)
{
    return phase == Phase::Varargs && index + 1 >= parameters.size() ? parameters.back()->element : parameters[index];
}

bool accepts(const TypeList &parameters, bool isVarargs, const TypeList &given, Phase phase)
{
    if (phase == Phase::Varargs ? !isVarargs || given.size() + 1 < parameters.size()
                                : given.size() != parameters.size())
        return false;
    for (size_t i = 0; i < given.size(); ++i) {
        if (!(phase == Phase::Widening ? isSubtype : isConvertible)(given[i], parameterAt(parameters, i, phase)))
            return false;
    }
    return true;
}

bool isAsSpecific(const TypeList &a, const TypeList &b, Phase phase)
{
    for (size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
        if (!isSubtype(parameterAt(a, i, phase), parameterAt(b, i, phase)))
            return false;
    }
    return true;
}

TypeList typesOf(const std::vector<Node> &nodes)
{
    TypeList types;
    for (const Node &node : nodes)
        types.push_back(node.type);
    return types;
}

QString signature(const QString &name, const TypeList &parameters)
{
    return u"%1(%2)"_s.arg(name, nameList(parameters));
}

/// The candidate that javac would choose, and the phase in which it fits.
template <typename Candidate>
std::pair<const Candidate *, Phase> choose(const std::vector<Candidate> &found, const QString &name,
                                           const TypeList &given, Position at)
{
    for (const Phase phase : {Phase::Widening, Phase::Boxing, Phase::Varargs}) {
        std::vector<const Candidate *> fitting;
        for (const Candidate &candidate : found) {
            if (!candidate.problem && accepts(candidate.parameters, candidate.isVarargs, given, phase))
                fitting.push_back(&candidate);
        }
        for (const Candidate *best : fitting) {
            const auto beats = [&](const Candidate *other) {
                return isAsSpecific(best->parameters, other->parameters, phase);
            };
            if (std::all_of(fitting.begin(), fitting.end(), beats))
                return {best, phase};
        }
        if (!fitting.empty()) {
            reject(at, Message("Java", "This call is ambiguous: both %1 and %2 fit it.")
                           .arg(signature(name, fitting[0]->parameters))
                           .arg(signature(name, fitting[1]->parameters)));
        }
    }
    QStringList signatures;
    for (const Candidate &candidate : found) {
        if (candidate.problem)
            throw *candidate.problem;
        signatures += signature(name, candidate.parameters);
    }
    if (found.front().builtin != nullptr) {
        reject(at, Message("Java",
                           "%1 is either wrong or a form of this method that ShuffleScope does not run. It runs: %2.")
                       .arg(signature(name, given))
                       .arg(signatures.join(u"; ")));
    }
    reject(at, Message("Java", "There is no %1. These exist: %2.")
                   .arg(signature(name, given))
                   .arg(signatures.mid(0, 20).join(u"; ")));
}

/// A pattern outside the subset is refused before the job starts. An invalid one throws when it is used, as in Java.
void checkPattern(const LibraryMethod &method, const Node &pattern)
{
    try {
        if ((method.traits & TakesRegex) != 0)
            Regex{pattern.text};
        if ((method.traits & TakesFormat) != 0)
            checkFormat(pattern.text);
    } catch (const BadPattern &bad) {
        if (bad.exception.isEmpty())
            refuse(pattern.at, bad.construct);
    }
}

Node libraryCall(const LibraryMethod &method, const Type *receiver, std::vector<Node> &&operands, TypePool &types,
                 Position at)
{
    const size_t first = method.isStatic ? 0 : 1;
    if (operands.size() > first && operands[first].kind == Node::Kind::Text)
        checkPattern(method, operands[first]);
    // HashPartitioner never looks at the value, so passing it on is not reading it.
    if (method.name == u"getPartition" && operands[2].kind == Node::Kind::Local)
        operands[2] = constantNode(builtins().nullType, {}, at);
    const bool isGeneric = !receiver->arguments.empty();
    const Type *result = method.name == u"iterator" && isGeneric
                             ? types.withArguments(method.result, receiver->arguments)
                             : method.result;
    Node call;
    if (method.run != nullptr) {
        call = invocation(Op::Native, result, at, std::move(operands), &method);
    } else {
        // Not folded, since the call of a method is never a constant expression.
        call = invocation(method.op, result, at, std::move(operands));
        call.kind = Node::Kind::Operation;
    }
    return isGeneric && method.variables[0] >= 0 ? cast(std::move(call), receiver->arguments[method.variables[0]], at)
                                                 : std::move(call);
}

/// The field that a method returns if that is all it does; otherwise null.
FieldInfo *gottenField(const MethodInfo &method)
{
    const MethodDeclaration &declaration = *method.declaration;
    if (declaration.isStatic || !declaration.parameters.empty() || !declaration.body || declaration.isConstructor())
        return nullptr;
    const auto body = std::span(method.source->tokens).first(declaration.body->end).subspan(declaration.body->begin);
    const bool isPlain = body.size() == 3 || (body.size() == 5 && body[1].is(u"this") && body[2].is(u"."));
    if (!isPlain || !body.front().is(u"return") || !body.back().is(u";") || !body[body.size() - 2].isName())
        return nullptr;
    FieldInfo *field = method.owner->field(body[body.size() - 2].text);
    return field != nullptr && field->isStored ? field : nullptr;
}

/// Statements can call one method by its bare name: the one that passes their results on.
void requireName(const Expression &call, const QString &name)
{
    if (call.text != name)
        reject(call.at, Message("Java", "There is no method %1() here. This code passes its results on with %2.")
                            .arg(call.text)
                            .arg(name + u"(…)"_s));
}

} // namespace

std::vector<Node> Checker::arguments(const Expression &call)
{
    std::vector<Node> values;
    for (size_t i = call.kind == Expression::Kind::MemberCall ? 1 : 0; i < call.operands.size(); ++i)
        values.push_back(check(call.operands[i]));
    return values;
}

std::vector<Checker::Candidate> Checker::candidates(const Type *type, const QString &name, bool isSuper)
{
    std::vector<Candidate> found;
    if (ClassInfo *info = m_table.classOf(type); info != nullptr && !isSuper) {
        for (MethodInfo &method : info->methods) {
            if (method.declaration->name != name)
                continue;
            m_table.resolveParameters(method);
            found.push_back({method.parameters.value_or(TypeList()), method.declaration->isVarargs,
                             method.declaration->isStatic, &method, nullptr,
                             method.problem ? &*method.problem : nullptr});
        }
    }
    for (const LibraryMethod &method : library().methods) {
        if (method.name != name || type->kind == Kind::Null ||
            (name == u"new" ? method.owner != type->erased() : !type->isA(method.owner)))
            continue;
        // A class's own compareTo takes the place of Comparable's.
        if (name == u"compareTo" && method.owner->kind == Kind::Abstract && type->kind != Kind::Abstract)
            continue;
        TypeList parameters = method.parameters;
        for (size_t i = 0; i < parameters.size() && !type->arguments.empty(); ++i) {
            if (method.variables[i + 1] >= 0)
                parameters[i] = type->arguments[method.variables[i + 1]];
        }
        const auto overrides = [&](const Candidate &own) {
            return !own.problem &&
                   (own.parameters == parameters || (name == u"getPartition" && own.parameters.size() == 3));
        };
        if (std::none_of(found.begin(), found.end(), overrides))
            found.push_back({parameters, method.isVarargs, method.isStatic, nullptr, &method});
    }
    return found;
}

Node Checker::invoke(const Type *type, std::vector<Candidate> &&found, std::optional<Node> &&receiver,
                     const QString &name, std::vector<Node> &&values, Position at)
{
    if (found.empty())
        rejectUnknownMember(type, name, at, true);
    const auto [chosen, phase] = choose(found, name == u"new" ? u"new "_s + type->name : name, typesOf(values), at);
    if (!chosen->isStatic && !receiver)
        reject(at, Message("Java", "%1 is not static, so it needs an object of type %2 before the dot.")
                       .arg(name + u"()"_s)
                       .arg(type->name));
    // String had its isEmpty() long before CharSequence did.
    if (chosen->builtin != nullptr && type != builtins().string)
        m_table.libraryRelease = std::max(m_table.libraryRelease, chosen->builtin->release);
    std::vector<Node> operands;
    if (!chosen->isStatic)
        operands.push_back(std::move(*receiver));
    const size_t fixed = phase == Phase::Varargs ? chosen->parameters.size() - 1 : values.size();
    for (size_t i = 0; i < fixed; ++i)
        operands.push_back(converted(std::move(values[i]), chosen->parameters[i]));
    if (phase == Phase::Varargs) {
        const Type *array = chosen->parameters.back();
        operands.push_back(invocation(Op::ArrayOf, array, at, {}, array));
        for (size_t i = fixed; i < values.size(); ++i)
            operands.back().add(converted(std::move(values[i]), array->element));
    }
    Node call = chosen->user != nullptr
                    ? userCall(*chosen->user, std::move(operands), at)
                    : libraryCall(*chosen->builtin, type, std::move(operands), m_table.bytecode.types, at);
    if (!chosen->isStatic || !receiver || receiver->kind == Node::Kind::Local)
        return call;
    Node both{Node::Kind::Sequence, call.type, at};
    both.add(std::move(*receiver));
    both.add(std::move(call));
    return both;
}

Node Checker::userCall(MethodInfo &method, std::vector<Node> &&operands, Position at)
{
    const Type *result = method.declaration->isConstructor() ? method.owner->type : m_table.resultOf(method);
    if (FieldInfo *field = gottenField(method); field != nullptr && m_table.typeOf(*field) == result)
        return fieldNode(*field, std::move(operands.front()), at);
    Node call = invocation(Op::Call, result, at, std::move(operands), &m_table.functionOf(method.routine));
    call.method = &method;
    return call;
}

Node Checker::callOn(Node &&receiver, const QString &name, std::vector<Node> &&values, Position at)
{
    const Type *type = receiver.type;
    return invoke(type, candidates(type, name), std::move(receiver), name, std::move(values), at);
}

Node Checker::otherConstructor(const Expression &call)
{
    return callOn(self(call.at), u"new"_s, arguments(call), call.at);
}

Node Checker::plainCall(const Expression &call)
{
    const QString &name = call.text;
    if (name == u"this" || name == u"super")
        reject(call.at, Message("Java", "%1(…) can only be the first statement of a constructor.").arg(name));
    if (m_scope.place)
        return m_scope.place == CodePlace::Reduce ? writeCall(call) : emitCall(call);
    TypeList types = staticImports(name);
    auto position = types.begin();
    for (const ClassInfo *info = &m_scope.owner; info != nullptr; info = info->outer)
        position = types.insert(position, info->type) + 1;
    const auto holder =
        std::find_if(types.begin(), types.end(), [&](const Type *t) { return !candidates(t, name).empty(); });
    const Type *type = holder == types.end() ? m_scope.owner.type : *holder;
    const bool hasThis = type == m_scope.owner.type && !m_scope.isStatic;
    return invoke(type, candidates(type, name), hasThis ? std::optional(self(call.at)) : std::nullopt, name,
                  arguments(call), call.at);
}

Node Checker::memberCall(const Expression &call)
{
    const Expression &before = call.operands[0];
    if (before.kind == Expression::Kind::Name && before.text == u"WritableComparator")
        refuse(call.at, Message("Java", "a raw-byte comparator (%1)").arg(before.text + u'.' + call.text));
    const bool isSuper = before.isKeyword(u"super");
    if (isSuper && call.text != u"compare" && call.text != u"getPartition")
        refuse(call.at, Message::verbatim(u"super.%1()"_s.arg(call.text)));
    const Type *type = typeNamedBy(before);
    std::optional<Node> receiver;
    if (type == nullptr) {
        receiver = isSuper ? self(before.at) : check(before);
        type = receiver->type;
    }
    std::vector<Candidate> found = candidates(type, call.text, isSuper);
    if (found.empty() && isSuper)
        reject(call.at, Message("Java", "This class inherits no %1() that super could call.").arg(call.text));
    if (found.empty())
        rejectUnknownMember(type, call.text, call.at, true);
    return invoke(type, std::move(found), std::move(receiver), call.text, arguments(call), call.at);
}

Node Checker::creation(const Expression &expression)
{
    const Type *type = m_table.resolve(expression.type, m_scope.owner);
    std::vector<Candidate> found = candidates(type, u"new"_s);
    ClassInfo *info = m_table.classOf(type);
    if (type == builtins().object)
        refuse(expression.at, Message::verbatim(u"new Object()"_s));
    if (found.empty() || (info != nullptr && info->declaration->keyword != u"class"))
        reject(expression.at, Message("Java", "%1 has no constructor that new could call.").arg(type->name));
    std::optional<Node> object;
    if (info != nullptr) {
        object = Node{Node::Kind::Operation, type, expression.at, type, Op::Allocate};
        object->created = info;
    }
    Node made = invoke(type, std::move(found), std::move(object), u"new"_s, arguments(expression), expression.at);
    made.type = type;
    return made;
}

Node Checker::emitCall(const Expression &call)
{
    requireName(call, u"emit"_s);
    TypeList parameters;
    QStringList shown;
    for (const Shape *shape : {&m_table.job.key, &m_table.job.value}) {
        for (const Field &field : shape->fields) {
            parameters.push_back(builtins().named(nameOf(scalarTypeOf(field.type))));
            shown += parameters.back()->name + u' ' + field.name;
        }
    }
    std::vector<Node> values = arguments(call);
    if (!accepts(parameters, false, typesOf(values), Phase::Boxing)) {
        reject(call.at,
               Message("Java", "emit takes the key's fields and then the value's, as plain numbers and Strings: "
                               "emit(%1). Here it is given %2.")
                   .arg(shown.join(u", "))
                   .arg(signature(call.text, typesOf(values))));
    }
    Node made = invocation(Op::Emit, builtins().voidType, call.at, {});
    for (size_t i = 0; i < values.size(); ++i)
        made.add(converted(std::move(values[i]), parameters[i]));
    return made;
}

Node Checker::writeCall(const Expression &call)
{
    requireName(call, u"write"_s);
    Node made = invocation(Op::Write, builtins().voidType, call.at, arguments(call));
    for (Node &cell : made.operands) {
        if (cell.type->kind == Kind::Void)
            assigned(std::move(cell), builtins().object);
    }
    return made;
}

} // namespace shufflescope::snippets
