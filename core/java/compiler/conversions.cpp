#include "core/java/compiler/conversions.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"

#include <algorithm>

namespace shufflescope::java {

using Kind = Node::Kind;

namespace {

Class *verifiedClass(ClassTable &classes, const Node &value)
{
    return value.verified ? value.verified : erasure(classes, value.type);
}

Node checked(ClassTable &classes, Node value, Class *needed)
{
    if (value.type->is(Type::Kind::Null) || classes.isSubclass(verifiedClass(classes, value), needed))
        return value;
    const Position at = value.at;
    return {.kind = Kind::Cast,
            .type = needed->rawType,
            .at = at,
            .operands = vectorOf(std::move(value)),
            .target = needed};
}

/// An int constant fits a byte, a short or a char if its value does.
bool narrowsToFit(ClassTable &classes, const Node &value, const Type *type)
{
    const Type *primitive = unboxed(classes, type);
    const auto isSmall = [](const Type *number) { return number->isWhole() && !number->is(Type::Kind::Long); };
    return value.kind == Kind::Constant && isSmall(value.type) && primitive && isSmall(primitive) &&
           !primitive->is(Type::Kind::Int) &&
           primitiveCast(value, primitive->kind).constant.value.whole == value.constant.value.whole;
}

} // namespace

bool isString(const ClassTable &classes, const Type *type)
{
    return type->declaration == classes.string();
}

bool isConstant(const ClassTable &classes, const Node &node)
{
    return node.kind == Kind::Constant ? node.type->isPrimitive()
                                       : node.kind == Kind::String && isString(classes, node.type);
}

Node stringNode(const ClassTable &classes, const QString &text, Position at)
{
    return {.kind = Kind::String, .type = classes.string()->rawType, .at = at, .constant = {{}, text}};
}

Node nodeOf(const ClassTable &classes, const Constant &constant, const Type *type, Position at)
{
    return type->isPrimitive() ? constantNode(type->kind, constant.value, at) : stringNode(classes, constant.text, at);
}

Node converted(ClassTable &classes, Node value, const Type *type)
{
    if (type->isPrimitive()) {
        if (value.type->isReference()) {
            const Type *held = unboxed(classes, value.type);
            Class *box = boxed(classes, held ? held : type)->declaration;
            value = fieldNode(classes, std::move(value), *std::ranges::find_if_not(box->fields, &Field::isStatic));
        }
        return primitiveCast(std::move(value), type->kind);
    }
    if (value.type->isPrimitive()) {
        if (narrowsToFit(classes, value, type))
            value.type = unboxed(classes, type);
        const QString box = boxed(classes, value.type)->declaration->name;
        value = libraryCall(classes, box, u"valueOf"_s, vectorOf(std::move(value)));
    }
    Class *needed = erasure(classes, type);
    value = checked(classes, std::move(value), needed);
    value.verified = value.type->is(Type::Kind::Null) ? needed : verifiedClass(classes, value);
    value.type = type;
    return value;
}

bool isAssignable(ClassTable &classes, const Node &value, const Type *type)
{
    return narrowsToFit(classes, value, type) ||
           (converts(classes, value.type, type, true) && !haveDistinctArguments(classes, value.type, type));
}

const Type *primitiveChoice(ClassTable &classes, const std::vector<Node *> &values)
{
    const Type *first = unboxed(classes, values.front()->type);
    const auto isOfThatKind = [&](const Node *value) {
        const Type *type = unboxed(classes, value->type);
        return first && type && first->isNumber() == type->isNumber();
    };
    if (!std::ranges::all_of(values, isOfThatKind))
        return nullptr;
    if (std::ranges::all_of(values, [&](const Node *value) { return value->type == boxed(classes, first); }))
        return boxed(classes, first);
    // The narrowest of their types that holds them all. An int constant is held by whatever its value fits.
    const Type *best = nullptr;
    for (const Node *candidate : values) {
        const Type *type = unboxed(classes, candidate->type);
        const auto isHeld = [&](const Node *value) {
            return widens(unboxed(classes, value->type)->kind, type->kind) ||
                   (value->type->is(Type::Kind::Int) && narrowsToFit(classes, *value, type));
        };
        if ((!best || type->kind < best->kind) && std::ranges::all_of(values, isHeld))
            best = type;
    }
    return best ? best : basicType(Type::Kind::Int);
}

const Type *typeOfChoice(ClassTable &classes, const std::vector<Node *> &values)
{
    if (const Type *primitive = primitiveChoice(classes, values))
        return primitive;
    const Type *type = basicType(Type::Kind::Null);
    for (const Node *value : values)
        type = commonSupertype(classes, type, boxed(classes, value->type));
    return type;
}

Node notNull(ClassTable &classes, Node value)
{
    Node kept = localNode(classes.keep(Local{{}, value.type}), value.at);
    kept.verified = value.verified;
    Node check = libraryCall(classes, u"java.lang.Object"_s, u"getClass"_s, {kept});
    Node result = sequenceNode({kept.local}, vectorOf(assignNode(kept, std::move(value)), std::move(check), kept));
    result.verified = kept.verified;
    return result;
}

Node libraryCall(ClassTable &classes, const QString &className, const QString &name, std::vector<Node> arguments)
{
    Class *owner = classes.library(className);
    for (Method *method : owner->methodsByName.values(name)) {
        const size_t first = method->isStatic() ? 0 : 1;
        const auto hasType = [&](const Node &argument, const Type *parameter) {
            return erasure(classes, argument.type) == erasure(classes, parameter);
        };
        if (method->parameterCount() + first != arguments.size() ||
            !std::ranges::equal(std::span(arguments).subspan(first), classes.withSignature(method)->parameters,
                                hasType))
            continue;
        const Type *receiver = arguments.front().type;
        const Position at = arguments.front().at;
        for (size_t i = 0; i < arguments.size(); ++i)
            arguments[i] =
                converted(classes, std::move(arguments[i]), i < first ? owner->rawType : method->parameters[i - first]);
        Node call =
            callNode(classes, method, method->isStatic() ? Op::Call : Op::CallVirtual, std::move(arguments), at);
        call.type = memberType(classes, receiver, *method, method->result, Use::Read);
        return call;
    }
    fail(arguments.front().at, Message("Java", "ShuffleScope's class library has no %1.").arg(className + u'.' + name));
}

Node callNode(ClassTable &classes, Method *method, Op op, std::vector<Node> arguments, Position at)
{
    if (op == Op::CallVirtual &&
        (method->has(Modifiers::Private) || method->has(Modifiers::Final) || method->owner->has(Modifiers::Final)) &&
        !method->isAbstract())
        op = Op::CallDirect;
    return {.kind = Kind::Call,
            .type = method->result,
            .at = at,
            .operands = std::move(arguments),
            .verified = method->result->isReference() ? erasure(classes, method->result) : nullptr,
            .op = op,
            .method = method};
}

Node fieldNode(ClassTable &classes, Node object, Field *field)
{
    const Type *declared = classes.typeOf(field);
    Node node{Kind::Field, memberType(classes, object.type, *field, declared, Use::Read), object.at};
    node.operands.push_back(checked(classes, std::move(object), field->owner));
    node.verified = declared->isReference() ? erasure(classes, declared) : nullptr;
    node.field = field;
    return node;
}

} // namespace shufflescope::java
