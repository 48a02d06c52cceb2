#include "core/input/cell_value.h"

#include "core/base/literals.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace shufflescope {
namespace {

std::string_view withoutSign(std::string_view cell)
{
    return cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0);
}

template <typename Number> std::optional<Scalar> parseWhole(std::string_view cell)
{
    if (cell.starts_with('+') && !cell.starts_with("+-"))
        cell.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return error == std::errc() && end == cell.data() + cell.size() ? std::optional<Scalar>(number) : std::nullopt;
}

template <typename Number> std::optional<Scalar> parseFraction(std::string_view cell)
{
    using Limits = std::numeric_limits<Number>;
    const std::string_view size = withoutSign(cell);
    if (size == "NaN")
        return Limits::quiet_NaN();
    Number number = Limits::infinity();
    if (size != "Infinity") {
        if (size.empty() || !(isDigit(size.front()) || size.front() == '.'))
            return std::nullopt;
        const auto [end, error] = std::from_chars(size.data(), size.data() + size.size(), number);
        if (end != size.data() + size.size())
            return std::nullopt;
        // Beyond the type's range Java gives infinity or zero.
        if (error == std::errc::result_out_of_range)
            number = QString::fromLatin1(QByteArrayView(size)).toDouble() > 1 ? Limits::infinity() : 0;
    }
    return cell.front() == '-' ? -number : number;
}

template <typename Number> std::optional<Scalar> parseFraction(std::string_view cell, DecimalMark mark)
{
    if (mark == DecimalMark::Point)
        return parseFraction<Number>(cell);
    if ((mark != DecimalMark::UsuallyPoint && mayGroupThousands(cell, '.')) ||
        (mark != DecimalMark::UsuallyComma && mayGroupThousands(cell, ',')))
        return std::nullopt;
    std::string withPoint(cell);
    std::replace(withPoint.begin(), withPoint.end(), ',', '.');
    return parseFraction<Number>(withPoint);
}

/// A number as people write it, such as -$1,200.50, in Java's spelling; none if it is no such number.
/// The exported project's Layout.java has the same pattern.
std::optional<std::string> withoutFormatting(std::string_view cell, DecimalMark mark)
{
    static const QString pattern = uR"(^([-+]?)(?:[A-Z]{0,2}\p{Sc} ?([-+]?))?)"
                                   R"(([1-9]\d{0,2}(?:[GROUP'\x{a0}\x{202f}]\d{3})+|\d+)(?:[MARK](\d+))?)"
                                   R"([ \x{a0}\x{202f}]?[\p{Sc}元%]?$)"_s;
    static const QRegularExpression withPoint(QString(pattern).replace(u"GROUP"_s, u","_s).replace(u"MARK"_s, u"."_s));
    static const QRegularExpression withComma(QString(pattern).replace(u"GROUP"_s, u"."_s).replace(u"MARK"_s, u","_s));
    // Most text is told from a number without the pattern.
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || c == '_' || c == ':'; };
    if (std::ranges::any_of(cell, isLetter) || std::ranges::none_of(cell, isDigit))
        return std::nullopt;
    const QRegularExpressionMatch parts =
        (mark == DecimalMark::StatedPoint ? withPoint : withComma).match(QString::fromUtf8(QByteArrayView(cell)));
    if (!parts.hasMatch())
        return std::nullopt;
    const QString whole = parts.captured(3).removeIf([](QChar c) { return !c.isDigit(); });
    const QString fraction = parts.hasCaptured(4) ? u'.' + parts.captured(4) : QString();
    return QString(parts.captured(1) + parts.captured(2) + whole + fraction).toStdString();
}

std::optional<Scalar> parseFormatted(std::string_view cell, ScalarType type, DecimalMark mark)
{
    if (mark == DecimalMark::StatedPoint || cell.find('.') == std::string_view::npos) {
        if (std::optional<Scalar> plain = parseCell(cell, type, DecimalMark::Point))
            return plain;
    }
    const std::optional<std::string> plain = withoutFormatting(cell, mark);
    return plain ? parseCell(*plain, type, DecimalMark::Point) : std::nullopt;
}

bool isStated(DecimalMark mark)
{
    return mark == DecimalMark::StatedPoint || mark == DecimalMark::StatedComma;
}

Message explainNumberAsWhole(std::string_view cell, ScalarType type)
{
    if (cell.find_first_of("eE") != std::string_view::npos) {
        return Message("Input", "A spreadsheet has shortened this number, and digits may be lost. Format the column as "
                                "text there and save it again from the original data.");
    }
    const std::string_view size = withoutSign(cell);
    if (!std::all_of(size.begin(), size.end(), isDigit))
        return Message("Input", "It is written with a fraction. Correct it, or give the column the type double.");
    if (type == ScalarType::Int && parseWhole<std::int64_t>(cell))
        return Message("Input", "It is too large for an int. Give the column the type long.");
    return Message("Input", "It is too large even for a long. Give the column the type String.");
}

} // namespace

std::optional<Scalar> parseCell(std::string_view cell, ScalarType type, DecimalMark mark)
{
    if (isStated(mark) && type != ScalarType::String)
        return parseFormatted(cell, type, mark);
    switch (type) {
    case ScalarType::Int:
        return parseWhole<std::int32_t>(cell);
    case ScalarType::Long:
        return parseWhole<std::int64_t>(cell);
    case ScalarType::Float:
        return parseFraction<float>(cell, mark);
    case ScalarType::Double:
        return parseFraction<double>(cell, mark);
    case ScalarType::String:
        break;
    }
    return cell;
}

Message explainCell(std::string_view cell, ScalarType type, DecimalMark mark)
{
    static const QRegularExpression grouped(uR"(^[-+]?\d{1,3}([,.'\x{a0}\x{202f} ])\d{3}(\1\d{3})*([.,]\d+)?$)"_s);
    const bool isWhole = type == ScalarType::Int || type == ScalarType::Long;
    if (cell.empty())
        return Message("Input",
                       "The cell is empty. Fill in a number, remove the row, or give the column the type String.");
    if (isStated(mark)) {
        if (const std::optional<std::string> plain = withoutFormatting(cell, mark); plain && isWhole)
            return explainNumberAsWhole(*plain, type);
        if (isFormattedNumber(cell, ScalarType::Double) && !parseCell(cell, ScalarType::Double, mark))
            return Message("Input", "It does not have the decimal mark that the job states.");
    } else if (!isWhole && (mayGroupThousands(cell, ',') || mayGroupThousands(cell, '.'))) {
        return Message("Input", "Its mark may group thousands or start a fraction.");
    } else if (isFormattedNumber(cell, type)) {
        return Message("Input", "It has thousands separators, a decimal comma, or a currency or percent sign.");
    }
    if (isWhole && isDigit(cell.back()) && parseFraction<double>(cell, DecimalMark::UsuallyComma))
        return explainNumberAsWhole(cell, type);
    if (grouped.match(QString::fromUtf8(QByteArrayView(cell))).hasMatch())
        return Message("Input", "It seems to have thousands separators. Save the numbers without them.");
    return Message("Input", "It is not a number. Correct it, or give the column the type String.");
}

bool isFormattedNumber(std::string_view cell, ScalarType type)
{
    return parseCell(cell, type, DecimalMark::StatedPoint) || parseCell(cell, type, DecimalMark::StatedComma);
}

bool mayGroupThousands(std::string_view cell, char mark)
{
    const std::string_view size = withoutSign(cell);
    const size_t at = size.find(mark);
    return at >= 1 && at <= 3 && size.size() == at + 4 && size.front() != '0' &&
           std::count_if(size.begin(), size.end(), isDigit) == std::ssize(size) - 1;
}

bool marksMissingValue(std::string_view cell)
{
    static const QStringList marks =
        u"- -- — ? n/a na n.a. nan null nil none missing unknown absent sick inf tbd \\n "
        "无 無 空 缺 缺考 缺失 未知 缓考 緩考 免考 旷考 曠考 弃考 棄考 未考 待定 暂无 暫無 "
        "不详 不詳 请假 請假 病假"_s.split(u' ');
    const QString text = QString::fromUtf8(QByteArrayView(cell)).toLower();
    const bool isSpreadsheetError =
        text.startsWith(u'#') && (text.endsWith(u'!') || text.endsWith(u'?') || text == u"#n/a");
    return isSpreadsheetError || marks.contains(text);
}

QString shownCell(std::string_view cell)
{
    constexpr qsizetype longest = 60;
    const QString text = QString::fromUtf8(QByteArrayView(cell)).replace(u'\n', u' ').replace(u'\t', u' ');
    return cutShort(text, longest);
}

} // namespace shufflescope
