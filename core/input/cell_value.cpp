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

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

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
    if (mayGroupThousands(cell, mark == DecimalMark::UsuallyComma ? '.' : ','))
        return std::nullopt;
    std::string withPoint(cell);
    std::replace(withPoint.begin(), withPoint.end(), ',', '.');
    return parseFraction<Number>(withPoint);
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
    if (!isWhole && (mayGroupThousands(cell, ',') || mayGroupThousands(cell, '.'))) {
        return Message("Input", "Its mark may group thousands or start a fraction. Save the numbers without thousands "
                                "separators, and with one decimal mark throughout.");
    }
    if (grouped.match(QString::fromUtf8(QByteArrayView(cell))).hasMatch())
        return Message("Input", "It seems to have thousands separators. Save the numbers without them.");
    if (isWhole && isDigit(cell.back()) && parseFraction<double>(cell, mark))
        return explainNumberAsWhole(cell, type);
    if (mark == DecimalMark::Point && parseFraction<double>(cell, DecimalMark::UsuallyComma) && isDigit(cell.back()))
        return Message(
            "Input", "A decimal comma is read only in a table with semicolons between its cells. Use a decimal point.");
    return Message("Input", "It is not a number. Correct it, or give the column the type String.");
}

bool mayGroupThousands(std::string_view cell, char mark)
{
    const std::string_view size = withoutSign(cell);
    const size_t at = size.find(mark);
    return at >= 1 && at <= 3 && size.size() == at + 4 && size.front() != '0' &&
           std::count_if(size.begin(), size.end(), isDigit) == std::ssize(size) - 1;
}

QString shownCell(std::string_view cell)
{
    constexpr qsizetype longest = 60;
    const QString text = QString::fromUtf8(QByteArrayView(cell)).replace(u'\n', u' ').replace(u'\t', u' ');
    return cutShort(text, longest);
}

} // namespace shufflescope
