#include "core/snippets/compiler/operators.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/conversions.h"
#include "core/snippets/library/fractions.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>
#include <cmath>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

[[noreturn]] void rejectNumber(const QString &text, Position at)
{
    reject(at, Message("Java", "%1 is not a number that Java can read.").arg(text.left(40)));
}

Node fractionLiteral(const QString &text, QString digits, Position at)
{
    const Type *type = builtins().primitive(digits.endsWith(u'f') ? Kind::Float : Kind::Double);
    if (digits.endsWith(u'f') || digits.endsWith(u'd'))
        digits.chop(1);
    const std::optional<double> value = parseDecimal(digits, type->kind == Kind::Float);
    if (!value)
        rejectNumber(text, at);
    const bool isZero = digits.section(u'e', 0, 0).remove(u'0').remove(u'.').isEmpty();
    if (std::isinf(*value) || (*value == 0 && !isZero))
        reject(at, Message("Java", "The number %1 lies outside the range of %2.").arg(text.left(40)).arg(type->name));
    return constantNode(type, *value, at);
}

/// The type in which two numbers meet; null if either is no number.
const Type *promoted(const Type *a, const Type *b)
{
    const Kind wider = std::max({a->unboxed()->kind, b->unboxed()->kind, Kind::Int});
    return wider <= Kind::Double ? builtins().primitive(wider) : nullptr;
}

bool isBoolean(const Node &node)
{
    return node.type->unboxed()->kind == Kind::Boolean;
}

Node negation(Node &&condition, Position at)
{
    const Type *type = builtins().booleanType;
    return operation(Op::Equal, type, at, converted(std::move(condition), type), constantNode(type, false, at));
}

Node concatenation(Node &&left, Node &&right, Position at)
{
    constexpr qsizetype longestConstant = 65535;
    if (left.isConstant() && right.isConstant() && left.text.size() + right.text.size() <= longestConstant) {
        const auto textOf = [](const Node &n) {
            return n.kind == Node::Kind::Text ? n.text : primitiveText(n.type, n.k);
        };
        return textNode(textOf(left) + textOf(right), at);
    }
    Node joined = invocation(Op::Concatenate, builtins().string, at, {});
    if (left.kind == Node::Kind::Invocation && left.op == Op::Concatenate && left.type == joined.type)
        joined = std::move(left);
    else
        joined.add(std::move(left));
    joined.add(std::move(right));
    return joined;
}

Node logical(bool isAnd, Node &&left, Node &&right, Position at)
{
    const Type *type = builtins().booleanType;
    if (left.isConstant() && right.isConstant())
        return operation(isAnd ? Op::And : Op::Or, type, at, std::move(left), std::move(right));
    Node node{isAnd ? Node::Kind::And : Node::Kind::Or, type, at};
    node.add(converted(std::move(left), type));
    node.add(converted(std::move(right), type));
    return node;
}

/// The instruction for int, for long and for fractions. Move stands where there is none.
struct Arithmetic {
    QStringView symbol;
    Op forInt;
    Op forLong;
    Op forFraction = Op::Move;
};

constexpr std::array<Arithmetic, 17> arithmetic = {{
    {u"+", Op::AddInt, Op::Add, Op::AddFraction},
    {u"-", Op::SubtractInt, Op::Subtract, Op::SubtractFraction},
    {u"*", Op::MultiplyInt, Op::Multiply, Op::MultiplyFraction},
    {u"/", Op::Divide, Op::Divide, Op::DivideFraction},
    {u"%", Op::Remainder, Op::Remainder, Op::RemainderFraction},
    {u"<<", Op::ShiftLeftInt, Op::ShiftLeft},
    {u">>", Op::ShiftRightInt, Op::ShiftRight},
    {u">>>", Op::ShiftUnsignedInt, Op::ShiftUnsigned},
    {u"&", Op::And, Op::And},
    {u"|", Op::Or, Op::Or},
    {u"^", Op::Xor, Op::Xor},
    {u"<", Op::Less, Op::Less, Op::LessFraction},
    {u">", Op::Less, Op::Less, Op::LessFraction},
    {u"<=", Op::LessOrEqual, Op::LessOrEqual, Op::LessOrEqualFraction},
    {u">=", Op::LessOrEqual, Op::LessOrEqual, Op::LessOrEqualFraction},
    {u"==", Op::Equal, Op::Equal, Op::EqualFraction},
    {u"!=", Op::NotEqual, Op::NotEqual, Op::EqualFraction},
}};

/// The type to which both operands are brought; null if the operator does not apply to them.
const Type *operandType(const Arithmetic &entry, const Node &left, const Node &right)
{
    const bool isEquality = entry.forInt == Op::Equal || entry.forInt == Op::NotEqual;
    if (isEquality && left.type->isReference() && right.type->isReference())
        return isCastable(left.type, right.type) ? builtins().object : nullptr;
    if (isBoolean(left) && isBoolean(right))
        return isEquality || (entry.forInt >= Op::And && entry.forInt <= Op::Xor) ? builtins().booleanType : nullptr;
    const Type *type = promoted(left.type, right.type);
    if (type == nullptr || (type->isFraction() && entry.forFraction == Op::Move))
        return nullptr;
    const bool isShift = entry.forLong >= Op::ShiftLeft && entry.forLong <= Op::ShiftUnsigned;
    return isShift ? promoted(left.type, left.type) : type;
}

[[noreturn]] void rejectOperands(const QString &symbol, const Type *left, const Type *right, Position at)
{
    if (left->kind == Kind::NumberWritable || right->kind == Kind::NumberWritable) {
        reject(
            at,
            Message("Java",
                    "The operator %1 does not work on %2 and %3. The method get() gives the number inside a Writable.")
                .arg(symbol)
                .arg(left->name)
                .arg(right->name));
    }
    if (left == right && left->isA(builtins().named(u"Comparable")) && left->isReference())
        reject(at, Message("Java", "The operator %1 does not work on %2. To order two of them, use compareTo.")
                       .arg(symbol)
                       .arg(left->name));
    reject(at,
           Message("Java", "The operator %1 does not work on %2 and %3.").arg(symbol).arg(left->name).arg(right->name));
}

const Type *conditionalType(const Node &yes, const Node &no)
{
    const Type *a = yes.type->unboxed();
    const Type *b = no.type->unboxed();
    if (yes.type == no.type)
        return yes.type;
    if (a == b)
        return a;
    if (a->isNumeric() && b->isNumeric()) {
        if (std::max(a->kind, b->kind) == Kind::Short)
            return builtins().primitive(Kind::Short);
        if (no.type->kind == Kind::Int && isConstantThatFits(no, a))
            return a;
        return yes.type->kind == Kind::Int && isConstantThatFits(yes, b) ? b : promoted(a, b);
    }
    const auto boxed = [](const Type *type) { return type->isPrimitive() ? builtins().boxOf(type) : type; };
    return commonSupertype(boxed(a), boxed(b));
}

} // namespace

Node numberLiteral(const QString &text, bool isNegated, Position at)
{
    QString digits = text.toLower().remove(u'_');
    const int base = digits.startsWith(u"0x") ? 16 : digits.startsWith(u"0b") ? 2 : digits.startsWith(u'0') ? 8 : 10;
    if (base == 16 && digits.contains(u'p'))
        refuse(at, Message("Java", "a hexadecimal floating-point literal"));
    if (base != 16 &&
        (digits.contains(u'.') || digits.contains(u'e') || digits.endsWith(u'f') || digits.endsWith(u'd')))
        return fractionLiteral(text, digits, at);
    const bool isLong = digits.endsWith(u'l');
    digits = digits.chopped(isLong ? 1 : 0).mid(base == 16 || base == 2 ? 2 : 0);
    const QStringView alphabet = QStringView(u"0123456789abcdef").first(base);
    if (digits.isEmpty() || !std::all_of(digits.begin(), digits.end(), [&](QChar c) { return alphabet.contains(c); }))
        rejectNumber(text, at);
    bool fitsLong = false;
    const quint64 value = digits.toULongLong(&fitsLong, base);
    const auto fits = [&](int bits) {
        const quint64 half = quint64(1) << (bits - 1);
        return fitsLong && (base == 10 ? value < half + (isNegated ? 1 : 0) : value / 2 < half);
    };
    if (!fits(64))
        reject(at, Message("Java", "The number %1 lies outside the range of %2.").arg(text.left(40)).arg(u"long"_s));
    if (!isLong && !fits(32))
        reject(
            at,
            Message("Java", "The number %1 is too large for an int. As a long it is written %1L.").arg(text.left(40)));
    return isLong ? constantNode(builtins().longType, value, at)
                  : constantNode(builtins().intType, static_cast<std::int32_t>(value), at);
}

Node unaryOperator(const QString &symbol, Node &&operand, Position at)
{
    if (symbol == u"!" && isBoolean(operand))
        return negation(std::move(operand), at);
    const Type *type = promoted(operand.type, operand.type);
    if (symbol == u"!" || type == nullptr || (symbol == u"~" && type->isFraction()))
        reject(at, Message("Java", "The operator %1 does not work on %2.").arg(symbol).arg(operand.type->name));
    if (symbol == u"+")
        return converted(std::move(operand), type);
    if (type->isFraction())
        return operation(Op::NegateFraction, type, at, converted(std::move(operand), type));
    return binaryOperator(u"-"_s, constantNode(type, symbol == u"-" ? 0 : -1, at), std::move(operand), at);
}

Node binaryOperator(const QString &symbol, Node &&left, Node &&right, Position at)
{
    const Builtins &types = builtins();
    const bool hasVoid = left.type == types.voidType || right.type == types.voidType;
    if (symbol == u"+" && (left.type == types.string || right.type == types.string) && !hasVoid)
        return concatenation(std::move(left), std::move(right), at);
    const auto entry =
        std::find_if(arithmetic.begin(), arithmetic.end(), [&](const auto &e) { return e.symbol == symbol; });
    if (entry == arithmetic.end() && isBoolean(left) && isBoolean(right))
        return logical(symbol == u"&&", std::move(left), std::move(right), at);
    const Type *type = entry == arithmetic.end() ? nullptr : operandType(*entry, left, right);
    if (type == nullptr)
        rejectOperands(symbol, left.type, right.type, at);

    const Op op = type->isFraction() ? entry->forFraction : type->kind == Kind::Int ? entry->forInt : entry->forLong;
    const bool compares = entry->forInt >= Op::Less && entry->forInt <= Op::NotEqual;
    const bool isSwapped = compares && symbol.startsWith(u'>');
    Node first = converted(std::move(left), type);
    Node second = converted(std::move(right), type);
    const bool folds = first.isConstant() && second.isConstant();
    if (isSwapped && folds)
        std::swap(first, second);
    Node result = operation(op, compares ? types.booleanType : type, at, std::move(first), std::move(second));
    result.isSwapped = isSwapped && !folds;
    if (op == Op::EqualFraction && symbol == u"!=")
        return negation(std::move(result), at);
    if (result.type->kind == Kind::Float || (op == Op::Divide && type->kind == Kind::Int))
        return operation(type->kind == Kind::Float ? Op::FractionToFloat : Op::ToInt, type, at, std::move(result));
    return result;
}

Node conditionalOperator(Node &&condition, Node &&yes, Node &&no, Position at)
{
    if (yes.type->kind == Kind::Void || no.type->kind == Kind::Void)
        rejectOperands(u"?:"_s, yes.type, no.type, at);
    const Type *type = conditionalType(yes, no);
    Node node{Node::Kind::Conditional, type, at};
    node.add(assigned(std::move(condition), builtins().booleanType));
    node.add(converted(std::move(yes), type));
    node.add(converted(std::move(no), type));
    if (std::all_of(node.operands.begin(), node.operands.end(), [](const Node &n) { return n.isConstant(); }))
        return std::move(node.operands[node.operands[0].k.whole != 0 ? 1 : 2]);
    return node;
}

} // namespace shufflescope::snippets
