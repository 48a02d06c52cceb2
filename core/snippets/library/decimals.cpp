// As much of BigDecimal and MathContext as an exact sum or mean needs.

#include "core/base/literals.h"
#include "core/snippets/library/fractions.h"
#include "core/snippets/library/library.h"
#include "core/snippets/runtime/decimal.h"
#include "core/snippets/runtime/protocols.h"
#include "core/snippets/syntax/position.h"

namespace shufflescope::snippets {
namespace {

/// Pays for working with the argument, which a large exponent makes long.
Decimal decimalAt(const Call &call, int index)
{
    Decimal number = decimalIn(call.object(index));
    call.runtime.spendBytes(number.size());
    call.runtime.spendWork(number.size());
    return number;
}

Value newDecimal(const Call &call, const Decimal &number)
{
    Object *made = call.runtime.allocate(call.method.owner);
    storeDecimal(*made, number);
    return made;
}

Value parse(const Call &call, const std::string &text)
{
    call.runtime.spendBytes(std::ssize(text));
    if (const std::optional<Decimal> number = decimalFromText(text))
        return newDecimal(call, *number);
    if (text != "NaN" && text != "Infinity" && text != "-Infinity")
        stop(refusal(Message("Java", "a BigDecimal of text that is not a plain number")));
    const QString complaint = u"Character %1 is neither a decimal digit number, decimal point, nor \"e\" notation "
                              "exponential mark."_s.arg(text.front() == 'N' ? u"N"_s : u"I"_s);
    throw Abrupt{&call.runtime.newException(u"NumberFormatException", complaint),
                 Message("Java", "java.lang.NumberFormatException: %1 is not a number that can be written in digits.")
                     .arg(QString::fromStdString(text))};
}

Value valueOf(const Call &call)
{
    std::string text;
    appendNumber(text, call.method.parameters.front(), call[0]);
    return parse(call, text);
}

Value divide(const Call &call)
{
    const std::int64_t precision = call.object(2).scalar.whole;
    const Decimal dividend = decimalAt(call, 0);
    const Decimal divisor = decimalAt(call, 1);
    if (divisor.digits.empty()) {
        call.runtime.raise(u"ArithmeticException",
                           dividend.digits.empty() ? u"Division undefined"_s : u"Division by zero"_s);
    }
    call.runtime.spendBytes(precision);
    call.runtime.spendWork(10 * (precision + divisor.digits.size()) * divisor.digits.size());
    return newDecimal(call, quotientOf(dividend, divisor, precision));
}

Value toPlainString(const Call &call)
{
    Object *text = call.runtime.newString(QString::fromStdString(plainText(decimalAt(call, 0))));
    // So that write(…) makes a number cell of it.
    text->scalar = true;
    return text;
}

Value newMathContext(const Call &call)
{
    if (call.integer(0) < 0)
        call.runtime.raise(u"IllegalArgumentException", u"Digits < 0"_s);
    if (call.integer(0) == 0)
        stop(refusal(Message::verbatim(u"new MathContext(0)"_s)));
    Object *context = call.runtime.allocate(call.method.owner);
    context->scalar = call[0];
    return context;
}

} // namespace

Value decimalNumberValue(const Call &call)
{
    const Type *result = call.method.result;
    if (!result->isFraction())
        stop(refusal(Message::verbatim(u"BigDecimal.%1()"_s.arg(call.method.name))));
    const Decimal number = decimalAt(call, 0);
    const QString size = QString::fromStdString('0' + number.digits + 'e' + std::to_string(-number.scale));
    return (number.isNegative ? -1 : 1) * parseDecimal(size, result->kind == Type::Kind::Float).value();
}

void addDecimals(Library &library)
{
    // It lies outside every heap, so no collection touches it and all tasks can share it.
    static const Object zero = [] {
        Object object;
        object.type = builtins().named(u"BigDecimal");
        return object;
    }();
    Shelf shelf(library, zero.type);
    shelf.addConstant("ZERO", zero.type, &zero);
    shelf.add("new(String)", [](const Call &c) { return parse(c, c.text(0).toUtf8().toStdString()); });
    shelf.add("static This valueOf(long)", valueOf);
    shelf.add("static This valueOf(double)", valueOf);
    shelf.add("This add(This)", [](const Call &c) { return newDecimal(c, sumOf(decimalAt(c, 0), decimalAt(c, 1))); });
    shelf.add("This divide(This,MathContext)", divide);
    shelf.add("This stripTrailingZeros()",
              [](const Call &c) { return newDecimal(c, withoutTrailingZeros(decimalAt(c, 0))); });
    shelf.add("int precision()",
              [](const Call &c) -> Value { return std::max<size_t>(decimalAt(c, 0).digits.size(), 1); });
    shelf.add("String toPlainString()", toPlainString);
    Shelf(library, u"MathContext").add("new(int)", newMathContext);
}

} // namespace shufflescope::snippets
