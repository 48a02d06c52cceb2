// The boxes and Math.

#include "core/base/literals.h"
#include "core/snippets/library/fractions.h"
#include "core/snippets/library/library.h"
#include "core/snippets/runtime/arithmetic.h"
#include "core/snippets/runtime/protocols.h"
#include "core/snippets/syntax/position.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

[[noreturn]] void raiseForInput(Runtime &runtime, QStringView text)
{
    runtime.raise(u"NumberFormatException", u"For input string: \"%1\""_s.arg(text));
}

std::int64_t largest(const Type *type)
{
    constexpr std::array<std::int64_t, 5> limits = {0x7F, 0x7FFF, 0xFFFF, 0x7FFFFFFF, 0x7FFFFFFFFFFFFFFF};
    return limits[static_cast<size_t>(type->kind)];
}

Value parseWhole(Runtime &runtime, QStringView text, const Type *type)
{
    const bool isNegative = text.startsWith(u'-');
    const QStringView digits = text.mid(isNegative || text.startsWith(u'+') ? 1 : 0);
    const auto fits = [&](const Type *t) { return static_cast<std::uint64_t>(largest(t)) + (isNegative ? 1 : 0); };
    const std::uint64_t most = fits(type->kind == Kind::Long ? type : builtins().intType);
    std::uint64_t size = 0;
    for (const QChar c : digits) {
        const int digit = c.isDigit() ? c.digitValue() : -1;
        if (digit < 0 || size > most / 10 || size * 10 + digit > most)
            raiseForInput(runtime, text);
        size = size * 10 + digit;
    }
    if (digits.isEmpty())
        raiseForInput(runtime, text);
    if (size > fits(type))
        runtime.raise(u"NumberFormatException", u"Value out of range. Value:\"%1\" Radix:10"_s.arg(text));
    return isNegative ? 0 - size : size;
}

Value parseFraction(Runtime &runtime, QStringView text, const Type *type)
{
    if (text.isEmpty())
        runtime.raise(u"NumberFormatException", u"empty String"_s);
    const double sign = text.startsWith(u'-') ? -1 : 1;
    QStringView digits = text.mid(sign < 0 || text.startsWith(u'+') ? 1 : 0);
    if (digits == u"NaN" || digits == u"Infinity")
        return digits == u"NaN" ? notANumber : sign * infinity;
    if (digits.startsWith(u"0x", Qt::CaseInsensitive) && digits.contains(u'p', Qt::CaseInsensitive))
        stop(refusal(Message("Java", "a hexadecimal fraction")));
    if (!digits.isEmpty() && QStringView(u"fFdD").contains(digits.back()))
        digits.chop(1);
    if (const std::optional<double> size = parseDecimal(digits, type->kind == Kind::Float))
        return sign * *size;
    const auto isPlain = [](QChar c) { return c == u'.' || (c >= u'0' && c <= u'9'); };
    if (QStringView(digits.begin(), std::find_if_not(digits.begin(), digits.end(), isPlain)).count(u'.') > 1)
        runtime.raise(u"NumberFormatException", u"multiple points"_s);
    raiseForInput(runtime, text);
}

Value parse(const Call &call)
{
    const Type *held = call.method.owner->element;
    if (call[0].whole == 0 && held->kind == Kind::Boolean)
        return false;
    if (call[0].whole == 0 && held->isWhole())
        call.runtime.raise(u"NumberFormatException", u"Cannot parse null string"_s);
    const QStringView text = call.text(0);
    call.runtime.spendWork(4 * text.size());
    if (held->kind == Kind::Boolean)
        return text.compare(u"true", Qt::CaseInsensitive) == 0;
    return held->isWhole() ? parseWhole(call.runtime, text, held) : parseFraction(call.runtime, trimmed(text), held);
}

Value newBox(const Call &call, Value value)
{
    Object *box = call.runtime.allocate(call.method.owner);
    box->scalar = value;
    return box;
}

void addBox(Library &library, const Type *held)
{
    Shelf shelf(library, builtins().boxOf(held));
    shelf.add("new(Held)", [](const Call &c) { return newBox(c, c[0]); });
    shelf.add("static This valueOf(Held)", [](const Call &c) -> Value { return c.runtime.box(c.method.owner, c[0]); });
    shelf.add("static int compare(Held,Held)", held->isFraction()       ? Op::CompareFraction
                                               : held->kind < Kind::Int ? Op::SubtractInt
                                                                        : Op::Compare);
    shelf.add("static int hashCode(Held)",
              [](const Call &c) -> Value { return primitiveHash(c.method.owner->element, c[0]); });
    shelf.add("static String toString(Held)",
              [](const Call &c) -> Value { return c.runtime.newString(primitiveText(c.method.owner->element, c[0])); });
    if (held->kind != Kind::Char) {
        const QString parser = u"static Held parse%1%2(String)"_s.arg(held->name.left(1).toUpper(), held->name.mid(1));
        shelf.add(qPrintable(parser), parse);
        shelf.add("new(String)", [](const Call &c) { return newBox(c, parse(c)); });
        shelf.add("static This valueOf(String)",
                  [](const Call &c) -> Value { return c.runtime.box(c.method.owner, parse(c)); });
    }
    if (held->isWhole()) {
        shelf.addConstant("MAX_VALUE", held, largest(held));
        shelf.addConstant("MIN_VALUE", held, held->kind == Kind::Char ? 0 : -largest(held) - 1);
    }
}

template <typename Number> void addFractionBox(Shelf shelf, const Type *held)
{
    shelf.addConstant("MAX_VALUE", held, std::numeric_limits<Number>::max());
    shelf.addConstant("MIN_VALUE", held, std::numeric_limits<Number>::denorm_min());
    shelf.addConstant("NaN", held, notANumber);
    shelf.addConstant("POSITIVE_INFINITY", held, infinity);
    shelf.addConstant("NEGATIVE_INFINITY", held, -infinity);
    shelf.add("static boolean isNaN(Held)", [](const Call &c) -> Value { return std::isnan(c.fraction(0)); });
    shelf.add("static boolean isInfinite(Held)", [](const Call &c) -> Value { return std::isinf(c.fraction(0)); });
    shelf.add("boolean isNaN()", [](const Call &c) -> Value { return std::isnan(c.object(0).scalar.fraction()); });
}

Value numberValue(const Call &call)
{
    const Object &box = call.object(0);
    if (box.type->kind == Kind::Decimal)
        return decimalNumberValue(call);
    Value value = box.scalar;
    for (const Op step : castSteps(box.type->element, call.method.result))
        value = compute(step, value);
    return value;
}

QChar character(const Call &call)
{
    return QChar(call.integer(0));
}

void addCharacter(Shelf shelf)
{
    shelf.add("char charValue()", Op::Unbox);
    shelf.add("static boolean isDigit(char)", [](const Call &c) -> Value { return character(c).isDigit(); });
    shelf.add("static boolean isLetter(char)", [](const Call &c) -> Value { return character(c).isLetter(); });
    shelf.add("static boolean isLetterOrDigit(char)",
              [](const Call &c) -> Value { return character(c).isLetter() || character(c).isDigit(); });
    shelf.add("static boolean isUpperCase(char)", [](const Call &c) -> Value { return character(c).isUpper(); });
    shelf.add("static boolean isLowerCase(char)", [](const Call &c) -> Value { return character(c).isLower(); });
    shelf.add("static char toUpperCase(char)", [](const Call &c) -> Value { return character(c).toUpper().unicode(); });
    shelf.add("static char toLowerCase(char)", [](const Call &c) -> Value { return character(c).toLower().unicode(); });
}

/// Wraps a long around to the method's result, which may be an int.
Value narrowed(const Call &call, Value value)
{
    return call.method.result->kind == Kind::Int ? compute(Op::ToInt, value) : value;
}

Value absolute(const Call &call)
{
    if (call.method.result->isFraction())
        return std::abs(call.fraction(0));
    return call[0].whole < 0 ? narrowed(call, compute(Op::Subtract, 0, call[0])) : call[0];
}

/// The larger for a `sign` of 1, the smaller for -1.
Value extreme(const Call &call, int sign)
{
    const Type *type = call.method.result;
    if (type->isFraction() && (std::isnan(call.fraction(0)) || std::isnan(call.fraction(1))))
        return notANumber;
    return comparePrimitives(type, call[0], call[1]) * sign >= 0 ? call[0] : call[1];
}

Value floorMod(const Call &call)
{
    if (call[1].whole == 0)
        call.runtime.raise(u"ArithmeticException", u"/ by zero"_s);
    const std::int64_t rest = compute(Op::Remainder, call[0], call[1]).whole;
    return rest != 0 && (rest < 0) != (call[1].whole < 0) ? rest + call[1].whole : rest;
}

Value round(const Call &call)
{
    const double below = std::floor(call.fraction(0));
    const double nearest = call.fraction(0) - below >= 0.5 ? below + 1 : below;
    return compute(call.method.result->kind == Kind::Int ? Op::FractionToInt : Op::FractionToLong, nearest);
}

Value signum(const Call &call)
{
    const double x = call.fraction(0);
    return x > 0 ? 1 : x < 0 ? -1 : x;
}

Value power(const Call &call)
{
    const double x = call.fraction(0);
    const double y = call.fraction(1);
    return std::isnan(y) || (std::abs(x) == 1 && std::isinf(y)) ? notANumber : std::pow(x, y);
}

void addMinAndMax(Shelf &shelf, const QString &type)
{
    shelf.add(qPrintable(u"static %1 max(%1,%1)"_s.arg(type)), [](const Call &c) { return extreme(c, 1); });
    shelf.add(qPrintable(u"static %1 min(%1,%1)"_s.arg(type)), [](const Call &c) { return extreme(c, -1); });
}

void addMath(Shelf shelf)
{
    shelf.addConstant("PI", builtins().doubleType, std::numbers::pi);
    shelf.addConstant("E", builtins().doubleType, std::numbers::e);
    for (const QString &type : {u"int"_s, u"long"_s, u"float"_s, u"double"_s}) {
        shelf.add(qPrintable(u"static %1 abs(%1)"_s.arg(type)), absolute);
        addMinAndMax(shelf, type);
    }
    shelf.add("static int floorMod(int,int)", floorMod);
    shelf.add("static int floorMod(long,int)", floorMod).release = 9;
    shelf.add("static long floorMod(long,long)", floorMod);
    shelf.add("static int round(float)", round);
    shelf.add("static long round(double)", round);
    shelf.add("static float signum(float)", signum);
    shelf.add("static double signum(double)", signum);
    shelf.add("static double floor(double)", [](const Call &c) -> Value { return std::floor(c.fraction(0)); });
    shelf.add("static double ceil(double)", [](const Call &c) -> Value { return std::ceil(c.fraction(0)); });
    shelf.add("static double sqrt(double)", [](const Call &c) -> Value { return std::sqrt(c.fraction(0)); });
    shelf.add("static double pow(double,double)", power);
}

} // namespace

void addNumbers(Library &library)
{
    const Builtins &types = builtins();
    Shelf number(library, u"Number");
    for (const Type &held : types.all()) {
        if (!held.isPrimitive())
            break;
        addBox(library, &held);
        Shelf box(library, types.boxOf(&held));
        if (held.isNumeric() && held.kind != Kind::Char)
            number.add(qPrintable(u"%1 %1Value()"_s.arg(held.name)), numberValue);
        if (held.isNumeric() && held.kind >= Kind::Int)
            addMinAndMax(box, held.name);
        if (held.kind == Kind::Int || held.kind == Kind::Long)
            box.add("static int signum(Held)", [](const Call &c) { return compute(Op::Compare, c[0], 0); });
    }
    addFractionBox<float>({library, u"Float"}, types.primitive(Kind::Float));
    addFractionBox<double>({library, u"Double"}, types.doubleType);
    Shelf(library, u"Boolean").add("boolean booleanValue()", Op::Unbox);
    addCharacter({library, u"Character"});
    addMath({library, u"Math"});
}

} // namespace shufflescope::snippets
