#include "core/snippets/runtime/protocols.h"

#include "core/base/literals.h"
#include "core/record/field_order.h"
#include "core/record/field_text.h"
#include "core/record/wire.h"
#include "core/snippets/runtime/arithmetic.h"
#include "core/snippets/runtime/decimal.h"
#include "core/snippets/syntax/position.h"

#include <algorithm>
#include <charconv>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

const Function *methodOf(const Object &object, Protocol protocol)
{
    return object.type->protocols[static_cast<size_t>(protocol)];
}

[[noreturn]] void refuseMethod(const Object &object, const QString &method)
{
    stop(refusal(Message("Java", "%1 of %2").arg(method).arg(object.type->name)));
}

void appendPrimitive(Runtime &runtime, std::u16string &out, const Type *type, Value value)
{
    if (type->kind == Kind::Char || type->kind == Kind::Boolean)
        return appendUnits(runtime, out, primitiveText(type, value));
    std::string digits;
    appendNumber(digits, type, value);
    runtime.spendUnits(digits.size());
    for (const char digit : digits)
        out += static_cast<char16_t>(digit);
}

/// toString() of a class of the library.
void appendLibraryObject(Runtime &runtime, std::u16string &out, const Object &object)
{
    switch (object.type->kind) {
    case Kind::String:
    case Kind::Builder:
        runtime.spendUnits(object.units.size());
        out += object.units;
        break;
    case Kind::Box:
    case Kind::NumberWritable:
        return appendPrimitive(runtime, out, object.type->element, object.scalar);
    case Kind::Text:
        if (!out.empty())
            return appendUnits(runtime, out, decodeText(FieldType::Text, object.bytes));
        runtime.spendUnits(object.bytes.size());
        return assignDecoded(out, object.bytes);
    case Kind::Decimal:
        return appendUnits(runtime, out, QString::fromStdString(scientificText(decimalIn(object))));
    case Kind::NullWritable:
        return appendUnits(runtime, out, u"(null)");
    case Kind::Throwable:
        return appendUnits(runtime, out, exceptionText(object));
    case Kind::Class: {
        const auto *type = object.scalar.as<const Type>();
        return appendUnits(runtime, out, (type->isReference() ? u"class "_s : QString()) + type->qualifiedName);
    }
    default:
        refuseMethod(object, u"toString()"_s);
    }
}

} // namespace

void appendNumber(std::string &out, const Type *type, Value value)
{
    if (type->kind == Kind::Double)
        return appendJavaDouble(out, value.fraction());
    if (type->kind == Kind::Float)
        return appendJavaFloat(out, static_cast<float>(value.fraction()));
    std::array<char, 24> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), value.whole).ptr;
    out.append(digits.data(), end - digits.data());
}

QString primitiveText(const Type *type, Value value)
{
    if (type->kind == Kind::Boolean)
        return value.whole != 0 ? u"true"_s : u"false"_s;
    if (type->kind == Kind::Char)
        return QChar(static_cast<char16_t>(value.whole));
    std::string digits;
    appendNumber(digits, type, value);
    return QString::fromStdString(digits);
}

void appendUnits(Runtime &runtime, std::u16string &out, QStringView text)
{
    runtime.spendUnits(text.size());
    out.append(text.utf16(), text.size());
}

void appendString(Runtime &runtime, std::u16string &out, const Type *type, Value value)
{
    if (type->isPrimitive())
        return appendPrimitive(runtime, out, type, value);
    if (value.whole != 0 && value.object()->type->kind == Kind::Instance)
        value = toString(runtime, *value.object());
    if (value.whole == 0)
        return appendUnits(runtime, out, u"null");
    appendLibraryObject(runtime, out, *value.object());
}

void assignDecoded(std::u16string &out, std::string_view bytes, bool isModified)
{
    // ASCII is widened in place, since a QString in between would be allocated for every key compared.
    out.resize(bytes.size());
    unsigned seen = 0;
    for (size_t i = 0; i < bytes.size(); ++i)
        seen |= out[i] = static_cast<unsigned char>(bytes[i]);
    if (seen >= 0x80) {
        const QString text = decodeText(isModified ? FieldType::String : FieldType::Text, bytes);
        out.assign(QStringView(text).utf16(), text.size());
    }
}

Value toString(Runtime &runtime, Object &object)
{
    if (object.type->kind == Kind::String)
        return &object;
    if (object.type->unboxed()->kind == Kind::Boolean)
        return runtime.literal(primitiveText(object.type->element, object.scalar));
    if (const Function *own = methodOf(object, Protocol::ToString))
        return runtime.call(*own, {&object});
    Object *string = runtime.allocate(builtins().string);
    appendLibraryObject(runtime, string->units, object);
    return string;
}

QString exceptionText(const Object &exception)
{
    const Object *message = exception.parts.front().object();
    return exception.type->qualifiedName +
           (message != nullptr ? u": "_s + QString::fromStdU16String(message->units) : QString());
}

std::int32_t primitiveHash(const Type *type, Value value)
{
    if (type->kind == Kind::Boolean)
        return value.whole != 0 ? 1231 : 1237;
    const std::int64_t bits = type->isFraction() ? fractionBits(type, value.fraction()) : value.whole;
    return static_cast<std::int32_t>(type->kind == Kind::Long || type->kind == Kind::Double ? bits ^ bits >> 32 : bits);
}

bool hasIdentityHash(const Object &object)
{
    switch (object.type->kind) {
    case Kind::Box:
    case Kind::String:
    case Kind::Text:
    case Kind::NumberWritable:
    case Kind::NullWritable:
    case Kind::Map:
        return false;
    default:
        return methodOf(object, Protocol::HashCode) == nullptr;
    }
}

std::int32_t hashCode(Runtime &runtime, Object &object)
{
    const Type *held = object.type->element;
    switch (object.type->kind) {
    case Kind::Box:
        return primitiveHash(held, object.scalar);
    case Kind::NumberWritable:
        return static_cast<std::int32_t>(held->isFraction() ? fractionBits(held, object.scalar.fraction())
                                                            : object.scalar.whole);
    case Kind::NullWritable:
        return 0;
    case Kind::Text:
        runtime.spendWork(object.bytes.size());
        return hashField(FieldType::Text, object.bytes);
    case Kind::String: {
        runtime.spendWork(object.units.size());
        std::uint32_t hash = 0;
        for (const char16_t unit : object.units)
            hash = 31 * hash + unit;
        return static_cast<std::int32_t>(hash);
    }
    default:
        if (const Function *own = methodOf(object, Protocol::HashCode))
            return runtime.call(*own, {&object}).integer();
        refuseMethod(object, u"hashCode()"_s);
    }
}

bool equals(Runtime &runtime, Object &object, Value other)
{
    if (const Function *own = methodOf(object, Protocol::Equals))
        return runtime.call(*own, {&object, other}).whole != 0;
    const Object *right = other.object();
    if (right == nullptr || right->type != object.type)
        return false;
    switch (object.type->kind) {
    case Kind::NumberWritable:
        if (object.type->element->isFraction())
            return object.scalar.fraction() == right->scalar.fraction();
        [[fallthrough]];
    case Kind::Box:
    case Kind::String:
    case Kind::Text:
        return compareTo(runtime, object, other) == 0;
    case Kind::Decimal:
        runtime.spendWork(object.bytes.size());
        return decimalIn(object) == decimalIn(*right);
    case Kind::Map:
    case Kind::MathContext:
        refuseMethod(object, u"equals()"_s);
    default:
        return right == &object;
    }
}

std::int32_t comparePrimitives(const Type *type, Value left, Value right)
{
    const Op op = type->isFraction() ? Op::CompareFraction : type->kind < Kind::Int ? Op::SubtractInt : Op::Compare;
    return compute(op, left, right).integer();
}

std::int32_t compareTo(Runtime &runtime, Object &object, Value other)
{
    if (const Function *own = methodOf(object, Protocol::CompareTo)) {
        runtime.checkCast(other, object.type->comparesWith);
        return runtime.call(*own, {&object, other}).integer();
    }
    const Object &right = runtime.nonNull(other);
    if (right.type != object.type)
        runtime.checkCast(other, object.type);
    switch (object.type->kind) {
    case Kind::Box:
    case Kind::NumberWritable:
        return comparePrimitives(object.type->element, object.scalar, right.scalar);
    case Kind::NullWritable:
        return 0;
    case Kind::Text:
        runtime.spendWork(std::min(object.bytes.size(), right.bytes.size()));
        return compareFields(FieldType::Text, object.bytes, right.bytes);
    case Kind::Decimal: {
        const Decimal a = decimalIn(object);
        const Decimal b = decimalIn(right);
        runtime.spendBytes(a.size() + b.size());
        return compareDecimals(a, b);
    }
    case Kind::String: {
        const std::u16string &a = object.units;
        const std::u16string &b = right.units;
        const auto [x, y] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
        runtime.spendWork(x - a.begin());
        return x != a.end() && y != b.end() ? *x - *y : static_cast<std::int32_t>(std::ssize(a) - std::ssize(b));
    }
    default:
        refuseMethod(object, u"compareTo()"_s);
    }
}

} // namespace shufflescope::snippets
