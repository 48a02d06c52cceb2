#include "core/snippets/library/fractions.h"

#include <QByteArray>
#include <QList>

#include <charconv>
#include <limits>

namespace shufflescope::snippets {
namespace {

/// For a number that is out of range: whether it is too large rather than too small.
bool isLarge(const QByteArray &text)
{
    const QList<QByteArray> parts = text.toLower().split('e');
    const std::string_view digits(parts[0].constData(), parts[0].size());
    const auto point = static_cast<double>(std::min(digits.find('.'), digits.size()));
    const auto first = static_cast<double>(digits.find_first_not_of("0."));
    return point - first + parts.value(1).toDouble() > 0;
}

template <typename Number> std::optional<double> parse(const QByteArray &text)
{
    Number number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (end != text.end())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return isLarge(text) ? std::numeric_limits<double>::infinity() : 0;
    return number;
}

} // namespace

std::optional<double> parseDecimal(QStringView text, bool asFloat)
{
    if (text.isEmpty() || (!text.front().isDigit() && text.front() != u'.'))
        return std::nullopt;
    return asFloat ? parse<float>(text.toLatin1()) : parse<double>(text.toLatin1());
}

} // namespace shufflescope::snippets
