#include "core/snippets/library/format.h"

#include "core/base/literals.h"
#include "core/snippets/library/regex.h"
#include "core/snippets/runtime/protocols.h"
#include "core/snippets/syntax/position.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

struct Specifier {
    /// From 1, as in %2$s; 0 for the next in turn.
    int argument = 0;
    QString flags;
    int width = 0;
    int precision = -1;
    QChar conversion;
    QString text;

    [[nodiscard]] bool has(char16_t flag) const { return flags.contains(flag); }
};

/// The flags that a conversion takes here; null if it is outside the subset.
QStringView flagsOf(QChar conversion)
{
    if (conversion == u'd' || conversion == u'f')
        return u"-0+ ,";
    if (conversion == u'x' || conversion == u'X')
        return u"-0";
    return QStringView(u"sbc").contains(conversion)  ? QStringView(u"-")
           : QStringView(u"n%").contains(conversion) ? QStringView(u"")
                                                     : QStringView();
}

void check(const Specifier &found)
{
    if (!QStringView(u"bBhHsScCdoxXeEfgGaAtTn%").contains(found.conversion))
        throw BadPattern{u"UnknownFormatConversionException"_s, u"Conversion = '%1'"_s.arg(found.conversion)};
    if (found.precision >= 0 && QStringView(u"dxXc").contains(found.conversion))
        throw BadPattern{u"IllegalFormatPrecisionException"_s, QString::number(found.precision)};
    const QStringView allowed = flagsOf(found.conversion);
    const bool flagsFit = std::all_of(found.flags.begin(), found.flags.end(), [&](QChar flag) {
        return allowed.contains(flag) && found.flags.count(flag) == 1;
    });
    const bool clashes = (found.has(u'-') && found.has(u'0')) || (found.has(u'+') && found.has(u' ')) ||
                         ((found.has(u'-') || found.has(u'0')) && found.width == 0);
    if (allowed.isNull() || !flagsFit || clashes || (allowed.isEmpty() && found.text.size() > 2))
        throw BadPattern{{}, {}, Message("Java", "%1 in a format").arg(found.text.left(20))};
}

/// Reads the specifier whose % lies at `next`, and moves past it.
Specifier takeSpecifier(QStringView pattern, qsizetype &next)
{
    const qsizetype begin = next++;
    const auto peek = [&] { return next < pattern.size() ? pattern[next] : QChar(); };
    const auto number = [&] {
        int value = 0;
        for (; peek() >= u'0' && peek() <= u'9'; ++next)
            value = std::min(value * 10 + peek().digitValue(), static_cast<int>(maxBytesPerCall));
        return value;
    };
    Specifier found;
    found.argument = number();
    if (peek() != u'$' || found.argument == 0) {
        found.argument = 0;
        next = begin;
    }
    for (++next; QStringView(u"-#+ 0,(<").contains(peek()); ++next)
        found.flags += peek();
    found.width = number();
    if (peek() == u'.' && next + 1 < pattern.size() && pattern[next + 1].isDigit()) {
        ++next;
        found.precision = number();
    }
    found.conversion = peek();
    if (peek() != u'%' && (!peek().isLetter() || peek().unicode() >= 0x80)) {
        const QChar shown = begin + 1 < pattern.size() ? pattern[begin + 1] : u'%';
        throw BadPattern{u"UnknownFormatConversionException"_s, u"Conversion = '%1'"_s.arg(shown)};
    }
    found.text = pattern.mid(begin, ++next - begin).toString();
    check(found);
    return found;
}

/// Java rounds the shortest digits that identify the number, half up. So 0.15 gives 0.2, where C gives 0.1.
QString fixed(double size, int precision)
{
    const QString shortest = QString::number(size, 'f', QLocale::FloatingPointShortest);
    const QString fraction = shortest.section(u'.', 1).leftJustified(precision + 1, u'0');
    QString digits = shortest.section(u'.', 0, 0) + fraction.left(precision);
    if (fraction[precision] >= u'5') {
        qsizetype at = digits.size() - 1;
        for (; at >= 0 && digits[at] == u'9'; --at)
            digits[at] = u'0';
        if (at < 0)
            digits.prepend(u'1');
        else
            digits[at] = QChar(digits[at].unicode() + 1);
    }
    return precision == 0 ? digits : digits.insert(digits.size() - precision, u'.');
}

QString signedNumber(const Specifier &specifier, bool isNegative, QString digits, bool isFinite = true)
{
    const QString sign = isNegative ? u"-"_s : specifier.has(u'+') ? u"+"_s : specifier.has(u' ') ? u" "_s : QString();
    if (!isFinite)
        return sign + digits;
    for (qsizetype at = digits.section(u'.', 0, 0).size() - 3; specifier.has(u',') && at > 0; at -= 3)
        digits.insert(at, u',');
    return sign + (specifier.has(u'0') ? digits.rightJustified(specifier.width - sign.size(), u'0') : digits);
}

QString convert(Runtime &runtime, const Specifier &specifier, Object *argument)
{
    const QChar conversion = specifier.conversion;
    const Type *held = argument != nullptr ? argument->type->unboxed() : builtins().nullType;
    if (conversion == u'b')
        return primitiveText(builtins().booleanType, held->kind == Kind::Boolean ? argument->scalar : Value(argument))
            .left(specifier.precision);
    if (conversion == u's' || argument == nullptr) {
        std::u16string text;
        appendString(runtime, text, builtins().object, argument);
        return QString::fromStdU16String(argument == nullptr && conversion == u'X' ? u"NULL" : text)
            .left(specifier.precision);
    }
    if (conversion == u'f' && held->kind == Kind::Decimal)
        stop(refusal(Message::verbatim(specifier.text + u" (BigDecimal)"_s)));
    const std::int64_t whole = argument->scalar.whole;
    if (conversion == u'f' && held->isFraction()) {
        const double number = argument->scalar.fraction();
        if (!std::isfinite(number))
            return std::isnan(number) ? u"NaN"_s : signedNumber(specifier, number < 0, u"Infinity"_s, false);
        return signedNumber(specifier, std::signbit(number),
                            fixed(std::abs(number), specifier.precision < 0 ? 6 : specifier.precision));
    }
    if (conversion == u'c' && held->kind <= Kind::Int && whole >= 0 && whole <= QChar::LastValidCodePoint)
        return QStringView(QChar::fromUcs4(static_cast<char32_t>(whole))).toString();
    if (conversion == u'f' || conversion == u'c' || !held->isWhole() || held->kind == Kind::Char)
        runtime.raise(u"IllegalFormatConversionException",
                      u"%1 != %2"_s.arg(conversion.toLower(), argument->type->qualifiedName));
    if (conversion == u'd')
        return signedNumber(specifier, whole < 0, QString::number(whole).remove(u'-'));
    const int digits = held->kind == Kind::Long ? 16 : held->kind == Kind::Int ? 8 : held->kind == Kind::Short ? 4 : 2;
    const QString hex = QString::number(static_cast<quint64>(whole), 16).right(digits);
    return signedNumber(specifier, false, conversion == u'X' ? hex.toUpper() : hex);
}

} // namespace

void checkFormat(QStringView pattern)
{
    for (qsizetype next = 0; (next = pattern.indexOf(u'%', next)) >= 0;)
        takeSpecifier(pattern, next);
}

std::u16string format(Runtime &runtime, QStringView pattern, const Object *arguments)
{
    constexpr int stepsPerSpecifier = 10;
    runtime.spendSteps(std::ssize(pattern) / workPerStep + stepsPerSpecifier * pattern.count(u'%'));
    try {
        checkFormat(pattern);
    } catch (const BadPattern &bad) {
        bad.raise(runtime);
    }
    std::u16string out;
    int inTurn = 0;
    qsizetype next = 0;
    for (qsizetype mark = 0; (mark = pattern.indexOf(u'%', next)) >= 0;) {
        appendUnits(runtime, out, pattern.mid(next, mark - next));
        next = mark;
        const Specifier specifier = takeSpecifier(pattern, next);
        if (specifier.conversion == u'%' || specifier.conversion == u'n') {
            appendUnits(runtime, out, specifier.conversion == u'n' ? u"\n" : u"%");
            continue;
        }
        const int index = specifier.argument > 0 ? specifier.argument - 1 : inTurn++;
        if (arguments != nullptr && index >= std::ssize(arguments->parts))
            runtime.raise(u"MissingFormatArgumentException", u"Format specifier '%1'"_s.arg(specifier.text));
        runtime.spendUnits(specifier.width + std::max(specifier.precision, 0));
        const QString text =
            convert(runtime, specifier, arguments != nullptr ? arguments->parts[index].object() : nullptr);
        appendUnits(runtime, out,
                    specifier.has(u'-') ? text.leftJustified(specifier.width) : text.rightJustified(specifier.width));
    }
    appendUnits(runtime, out, pattern.mid(next));
    return out;
}

} // namespace shufflescope::snippets
