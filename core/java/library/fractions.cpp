#include "core/java/library/fractions.h"

#include <QByteArray>

#include <charconv>
#include <limits>

namespace shufflescope::java {
namespace {

template <typename Number> std::optional<double> parse(const QByteArray &text)
{
    Number number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (end != text.end())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return text.toDouble() > 1 ? std::numeric_limits<double>::infinity() : 0;
    return number;
}

} // namespace

std::optional<double> parseDecimal(QStringView text, bool asFloat)
{
    if (text.isEmpty() || (!text.front().isDigit() && text.front() != u'.'))
        return std::nullopt;
    return asFloat ? parse<float>(text.toLatin1()) : parse<double>(text.toLatin1());
}

} // namespace shufflescope::java
