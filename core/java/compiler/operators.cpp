#include "core/java/compiler/operators.h"

#include "core/base/literals.h"
#include "core/java/compiler/hints.h"
#include "core/java/model/generics.h"
#include "core/java/runtime/fraction_text.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {

namespace {

struct Operator {
    enum class Family { Arithmetic, Shift, Bitwise, Order, Equality };

    QStringView symbol;
    Family family;
    Op onInts;
    Op onLongs;
    Op onFractions = Op::Move;
};

using enum Operator::Family;

constexpr std::array<Operator, 17> operators = {{
    {u"+", Arithmetic, Op::AddInt, Op::Add, Op::AddFraction},
    {u"-", Arithmetic, Op::SubtractInt, Op::Subtract, Op::SubtractFraction},
    {u"*", Arithmetic, Op::MultiplyInt, Op::Multiply, Op::MultiplyFraction},
    {u"/", Arithmetic, Op::DivideInt, Op::Divide, Op::DivideFraction},
    {u"%", Arithmetic, Op::Remainder, Op::Remainder, Op::RemainderFraction},
    {u"<<", Shift, Op::ShiftLeftInt, Op::ShiftLeft},
    {u">>", Shift, Op::ShiftRightInt, Op::ShiftRight},
    {u">>>", Shift, Op::ShiftUnsignedInt, Op::ShiftUnsigned},
    {u"&", Bitwise, Op::And, Op::And},
    {u"|", Bitwise, Op::Or, Op::Or},
    {u"^", Bitwise, Op::Xor, Op::Xor},
    {u"<", Order, Op::Less, Op::Less, Op::LessFraction},
    {u"<=", Order, Op::LessOrEqual, Op::LessOrEqual, Op::LessOrEqualFraction},
    {u">", Order, Op::Greater, Op::Greater, Op::GreaterFraction},
    {u">=", Order, Op::GreaterOrEqual, Op::GreaterOrEqual, Op::GreaterOrEqualFraction},
    {u"==", Equality, Op::Equal, Op::Equal, Op::EqualFraction},
    {u"!=", Equality, Op::NotEqual, Op::NotEqual, Op::EqualFraction},
}};

Node asString(ClassTable &classes, Node value)
{
    const Type *type = value.type;
    if (value.kind == Node::Kind::Constant && type->isPrimitive() && type->kind <= Type::Kind::Long) {
        const std::int64_t whole = value.constant.value.whole;
        return stringNode(classes,
                          type->is(Type::Kind::Boolean) ? (whole != 0 ? u"true"_s : u"false"_s)
                          : type->is(Type::Kind::Char)  ? QString(QChar(static_cast<char16_t>(whole)))
                                                        : QString::number(whole),
                          value.at);
    }
    if (value.kind == Node::Kind::Constant && (type->is(Type::Kind::Float) || type->is(Type::Kind::Double))) {
        const double number = value.constant.value.fraction();
        const std::string text =
            type->is(Type::Kind::Float) ? fractionText(static_cast<float>(number)) : fractionText(number);
        return stringNode(classes, QString::fromStdString(text), value.at);
    }
    if (isString(classes, type))
        return converted(classes, std::move(value), type);
    const Type *parameter = type->isReference()                                         ? classes.object()->rawType
                            : type->is(Type::Kind::Byte) || type->is(Type::Kind::Short) ? basicType(Type::Kind::Int)
                                                                                        : type;
    return libraryCall(classes, u"java.lang.String"_s, u"valueOf"_s,
                       vectorOf(converted(classes, std::move(value), parameter)));
}

Node concatenation(ClassTable &classes, Node left, Node right, Position at)
{
    left = asString(classes, std::move(left));
    right = asString(classes, std::move(right));
    if (left.kind == Node::Kind::String && right.kind == Node::Kind::String) {
        constexpr qsizetype longestConstant = 65535;
        if (left.constant.text.size() + right.constant.text.size() > longestConstant)
            fail(at, Message("Java", "A constant string may have at most %1 characters.").arg(longestConstant));
        return stringNode(classes, left.constant.text + right.constant.text, left.at);
    }
    if (left.kind != Node::Kind::Concatenate)
        left = {Node::Kind::Concatenate, classes.string()->rawType, at, vectorOf(std::move(left))};
    left.operands.push_back(std::move(right));
    return left;
}

Node logical(bool isAnd, Node left, Node right, Position at)
{
    if (left.kind == Node::Kind::Constant && right.kind == Node::Kind::Constant)
        return operationNode(isAnd ? Op::And : Op::Or, Type::Kind::Boolean,
                             vectorOf(std::move(left), std::move(right)));
    return {isAnd ? Node::Kind::And : Node::Kind::Or, basicType(Type::Kind::Boolean), at,
            vectorOf(std::move(left), std::move(right))};
}

Node identity(const ClassTable &classes, Op op, Node left, Node right)
{
    if (isConstant(classes, left) && isConstant(classes, right))
        return constantNode(Type::Kind::Boolean, (left.constant.text == right.constant.text) == (op == Op::Equal),
                            left.at);
    return operationNode(op, Type::Kind::Boolean, vectorOf(std::move(left), std::move(right)));
}

bool takes(Operator::Family family, const Type *a, const Type *b)
{
    if (a->is(Type::Kind::Boolean) || b->is(Type::Kind::Boolean))
        return a == b && (family == Bitwise || family == Equality);
    return (family != Shift && family != Bitwise) || (a->isWhole() && b->isWhole());
}

Node onPrimitives(ClassTable &classes, const Operator &row, Node left, Node right)
{
    const Type::Kind a = unboxed(classes, left.type)->kind;
    const Type::Kind b = unboxed(classes, right.type)->kind;
    const Type::Kind kind =
        a == Type::Kind::Boolean ? Type::Kind::Boolean : promoted(a, row.family == Shift ? Type::Kind::Int : b);
    const Op op = kind >= Type::Kind::Float ? row.onFractions : kind == Type::Kind::Long ? row.onLongs : row.onInts;
    const bool compares = row.family == Order || row.family == Equality;
    left = converted(classes, std::move(left), basicType(kind));
    right = converted(classes, std::move(right), basicType(row.family == Shift ? Type::Kind::Long : kind));
    Node result = operationNode(op,
                                compares                    ? Type::Kind::Boolean
                                : kind == Type::Kind::Float ? Type::Kind::Double
                                                            : kind,
                                vectorOf(std::move(left), std::move(right)));
    if (kind >= Type::Kind::Float && row.symbol == u"!=")
        return notNode(std::move(result));
    return compares ? result : primitiveCast(std::move(result), kind);
}

} // namespace

Type::Kind promoted(Type::Kind a, Type::Kind b)
{
    return std::max({a, b, Type::Kind::Int});
}

Node unaryOperation(ClassTable &classes, QStringView symbol, Node operand, Position at)
{
    const Type *type = unboxed(classes, operand.type);
    if (!type || !(symbol == u"!"   ? type->is(Type::Kind::Boolean)
                   : symbol == u"~" ? type->isWhole()
                                    : type->isNumber()))
        fail(at, Message("Java", "The operator %1 cannot be used on %2.")
                     .arg(symbol.toString())
                     .arg(describe(operand.type)));
    if (symbol == u"!")
        return notNode(converted(classes, std::move(operand), type));
    const Type::Kind kind = promoted(type->kind, Type::Kind::Int);
    operand = converted(classes, std::move(operand), basicType(kind));
    if (symbol == u"+")
        return operand;
    if (kind >= Type::Kind::Float)
        return operationNode(Op::NegateFraction, kind, vectorOf(std::move(operand)));
    return binaryOperation(classes, symbol == u"~" ? u"^" : u"*", std::move(operand), constantNode(kind, -1, at), at);
}

Node binaryOperation(ClassTable &classes, QStringView symbol, Node left, Node right, Position at)
{
    if (symbol == u"+" && (isString(classes, left.type) || isString(classes, right.type)))
        return concatenation(classes, std::move(left), std::move(right), at);
    const Type *a = unboxed(classes, left.type);
    const Type *b = unboxed(classes, right.type);
    const auto *row = std::ranges::find(operators, symbol, &Operator::symbol);
    if (row == operators.end()) {
        if (a && a == b && a->is(Type::Kind::Boolean))
            return logical(symbol == u"&&", converted(classes, std::move(left), a),
                           converted(classes, std::move(right), b), at);
    } else if (row->family == Equality && left.type->isReference() && right.type->isReference()) {
        if (mayBeSameObject(classes, left.type, right.type))
            return identity(classes, row->onInts, std::move(left), std::move(right));
    } else if (a && b && takes(row->family, a, b)) {
        Node result = onPrimitives(classes, *row, std::move(left), std::move(right));
        result.at = at;
        return result;
    } else if (row->family == Equality && !a != !b && !left.type->is(Type::Kind::Null) &&
               !right.type->is(Type::Kind::Null) &&
               mayBeSameObject(classes, boxed(classes, left.type), boxed(classes, right.type))) {
        // An Object beside an int is unboxed.
        const Type *primitive = a ? a : b;
        return onPrimitives(classes, *row, converted(classes, std::move(left), primitive),
                            converted(classes, std::move(right), primitive));
    }
    fail(at, wrongOperands(classes, symbol, left.type, right.type));
}

} // namespace shufflescope::java
