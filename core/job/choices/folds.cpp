#include "core/job/choices/folds.h"

#include "core/base/literals.h"
#include "core/job/names.h"

namespace shufflescope {
namespace {

/// The number as a BigDecimal with the digits that Java prints for it. A float that is widened first gains false ones.
QString decimalOf(ScalarType type, const QString &java)
{
    return (type == ScalarType::Float ? u"new BigDecimal(Float.toString(%1))"_s : u"BigDecimal.valueOf(%1)"_s)
        .arg(java);
}

QString decimalStart(const QString &variable)
{
    return u"BigDecimal %1 = BigDecimal.ZERO;\n"_s.arg(variable);
}

QString decimalStep(const Operand &operand)
{
    return u"sum = sum.add(%1);"_s.arg(decimalOf(operand.type, operand.java));
}

Total extremeOf(Fold fold, const Operand &operand, const QString &variable)
{
    static const QStringList boxes = {u"Integer"_s, u"Long"_s, u"Float"_s, u"Double"_s};
    const QString least = operand.isFraction() ? u"NEGATIVE_INFINITY"_s : u"MIN_VALUE"_s;
    const QString greatest = operand.isFraction() ? u"POSITIVE_INFINITY"_s : u"MAX_VALUE"_s;
    return {u"%1 %2 = %3.%4;\n"_s.arg(nameOf(operand.type), variable, boxes[static_cast<int>(operand.type)],
                                      fold == Fold::Maximum ? least : greatest),
            {u"%1 = Math.%2(%1, %3);"_s.arg(variable, nameOf(fold), operand.java)},
            {},
            plainCell({{}, operand.type, variable})};
}

/// What a combiner says about the sum of one field.
struct PartialSum {
    QString declaration;
    /// Statements that prepare `outgrows`.
    QStringList trial;
    /// Whether the field's type cannot hold the sum with the next value added.
    QString outgrows;
    QString reset;
    QString step;
    QString emitted;
};

/// `suffix` tells the variables of several fields apart.
PartialSum partialSumOf(const Operand &operand, const QString &suffix)
{
    const QString type = nameOf(operand.type);
    const QString sum = u"sum"_s + suffix;
    const QString term = u"term"_s + suffix;
    if (!operand.isFraction()) {
        const QString box = operand.type == ScalarType::Int ? u"Integer"_s : u"Long"_s;
        return {u"%1 %2 = 0;\n"_s.arg(type, sum),
                {u"%1 %2 = %3;"_s.arg(type, term, operand.java)},
                u"%2 > 0 ? %1 > %3.MAX_VALUE - %2 : %1 < %3.MIN_VALUE - %2"_s.arg(sum, term, box),
                sum + u" = 0;"_s,
                u"%1 += %2;"_s.arg(sum, term),
                sum};
    }
    const QString next = u"next"_s + suffix;
    const QString narrowed = u".%1Value()"_s.arg(type);
    return {decimalStart(sum),
            {u"BigDecimal %1 = %2;"_s.arg(term, decimalOf(operand.type, operand.java)),
             u"BigDecimal %1 = %2.add(%3);"_s.arg(next, sum, term)},
            u"%1.compareTo(%2) != 0"_s.arg(next, decimalOf(operand.type, next + narrowed)),
            sum + u" = BigDecimal.ZERO;"_s,
            u"%1 = %1.add(%2);"_s.arg(sum, term),
            sum + narrowed};
}

QString suffixOf(const Job &job, const Operand &operand)
{
    return job.value.fields.size() > 1 ? getterName(operand.name).sliced(3) : QString();
}

QString emitCall(const Job &job, const QStringList &value)
{
    QStringList arguments;
    for (const Operand &operand : operandsOf(job.key, u"key"_s))
        arguments += operand.java;
    return u"emit(%1);"_s.arg((arguments + value).join(u", "));
}

QString sumCombiner(const Job &job)
{
    QString declarations;
    QStringList trials, tests, resets, steps, emitted;
    for (const Operand &operand : operandsOf(job.value, u"value"_s)) {
        const PartialSum sum = partialSumOf(operand, suffixOf(job, operand));
        declarations += sum.declaration;
        trials += sum.trial;
        tests += job.value.fields.size() > 1 ? u"(%1)"_s.arg(sum.outgrows) : sum.outgrows;
        resets += u"    "_s + sum.reset;
        steps += sum.step;
        emitted += sum.emitted;
    }
    const QString call = emitCall(job, emitted);
    const QStringList passOn = {u"// A sum that outgrows its type goes on in parts."_s,
                                u"if (%1) {"_s.arg(tests.join(u"\n            || ")), u"    "_s + call};
    return declarations + loopOver(job, trials + passOn + resets + QStringList{u"}"_s} + steps) + call + u'\n';
}

} // namespace

std::vector<Operand> operandsOf(const Shape &shape, const QString &variable)
{
    std::vector<Operand> operands;
    for (const Field &field : shape.fields) {
        QString java = shape.isBare() ? variable : variable + u'.' + getterName(field.name) + u"()"_s;
        if (isWritable(field.type))
            java += field.type == FieldType::Text ? u".toString()"_s : u".get()"_s;
        operands.push_back({field.name, scalarTypeOf(field.type), java});
    }
    return operands;
}

QString plainCell(const Operand &operand)
{
    return operand.isFraction() ? decimalOf(operand.type, operand.java) + u".toPlainString()"_s : operand.java;
}

QString loopOver(const Job &job, const QStringList &body)
{
    const QString head = u"for (%1 value : values)"_s.arg(job.valueClass());
    const QString lines = u"\n    "_s + body.join(u"\n    ") + u'\n';
    return body.size() == 1 ? head + lines : head + u" {"_s + lines + u"}\n"_s;
}

QString nameOf(Fold fold)
{
    return fold == Fold::Sum ? u"sum"_s : fold == Fold::Maximum ? u"max"_s : u"min"_s;
}

Total totalOf(Fold fold, const Operand &operand)
{
    if (fold != Fold::Sum)
        return extremeOf(fold, operand, nameOf(fold));
    // A long has room for four thousand million of the largest ints.
    if (operand.type == ScalarType::Int)
        return {u"long sum = 0;\n"_s, {u"sum += %1;"_s.arg(operand.java)}, {}, u"sum"_s};
    // With its trailing zeros, a sum would show whether a combiner had run: 1.25 + 1.75 is 3.00.
    return {decimalStart(u"sum"_s),
            {decimalStep(operand)},
            {},
            operand.isFraction() ? u"sum.stripTrailingZeros().toPlainString()"_s : u"sum"_s};
}

Total meanOf(const Operand &operand)
{
    return {decimalStart(u"sum"_s) + u"long count = 0;\n"_s,
            {decimalStep(operand), u"count++;"_s},
            u"// A mean such as 1/3 never ends, so its digits are limited.\n"
            "MathContext digits = new MathContext(Math.max(16, sum.precision() + 3));\n"
            "BigDecimal mean = sum.divide(BigDecimal.valueOf(count), digits);\n"_s,
            u"mean.stripTrailingZeros().toPlainString()"_s};
}

QString combinerOf(const Job &job, Fold fold)
{
    if (fold == Fold::Sum)
        return sumCombiner(job);
    QString declarations;
    QStringList steps;
    QStringList variables;
    for (const Operand &operand : operandsOf(job.value, u"value"_s)) {
        variables += nameOf(fold) + suffixOf(job, operand);
        const Total extreme = extremeOf(fold, operand, variables.back());
        declarations += extreme.before;
        steps += extreme.steps;
    }
    return declarations + loopOver(job, steps) + emitCall(job, variables) + u'\n';
}

} // namespace shufflescope
