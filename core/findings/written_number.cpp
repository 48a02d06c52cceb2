#include "core/findings/written_number.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace shufflescope::checks {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr size_t nowhere = std::string_view::npos;

std::optional<double> plainNumber(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Whether what stands around the digits makes them negative; none if it is more than a sign, a currency or a percent.
std::optional<bool> isNegativeWithin(std::string_view before, std::string_view after)
{
    static const QRegularExpression dress(
        uR"(^\s*(?<open>\()?(?<sign>[-+−])?(?:[A-Z]{0,3}\p{Sc}\s*(?<late>[-+−])?)?#\s*[\p{Sc}%元圆圓円]?\)?\s*$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    if (before.empty() && after.empty())
        return false;
    // Rows mostly repeat the dress of the one before.
    thread_local std::string lastDress;
    thread_local std::optional<bool> lastResult;
    const std::string text = std::string(before).append("#").append(after);
    if (text == lastDress)
        return lastResult;
    const QRegularExpressionMatch match = dress.match(QString::fromStdString(text));
    QString signs = match.captured(u"open") + match.captured(u"sign") + match.captured(u"late");
    signs.remove(u'+');
    lastDress = text;
    return lastResult = match.hasMatch() ? std::optional(!signs.isEmpty()) : std::nullopt;
}

/// The digits of a whole number, without what parts its thousands. Groups have three digits; in India, some have two.
std::optional<std::string> withoutSeparators(std::string_view text, char decimalMark)
{
    const std::array<std::string_view, 5> separators = {decimalMark == '.' ? "," : ".", " ", "'", "\xC2\xA0",
                                                        "\xE2\x80\xAF"};
    std::string whole(text.substr(0, text.find_first_not_of(digits)));
    text.remove_prefix(whole.size());
    if (!text.empty() && (whole.empty() || whole.size() > 3))
        return std::nullopt;
    while (!text.empty()) {
        const auto separator =
            std::ranges::find_if(separators, [&](std::string_view s) { return text.starts_with(s); });
        if (separator == separators.end())
            return std::nullopt;
        text.remove_prefix(separator->size());
        const std::string_view group = text.substr(0, text.find_first_not_of(digits));
        text.remove_prefix(group.size());
        if (group.size() != 3 && (group.size() != 2 || !text.starts_with(',')))
            return std::nullopt;
        whole += group;
    }
    return whole;
}

std::optional<double> magnitudeOf(std::string_view body, char decimalMark)
{
    if (const auto plain = decimalMark == '.' || body.find('.') == nowhere ? plainNumber(body) : std::nullopt)
        return plain;
    const size_t mark = body.find(decimalMark);
    const auto whole = withoutSeparators(body.substr(0, mark), decimalMark);
    if (!whole)
        return std::nullopt;
    return plainNumber(mark == nowhere ? *whole : (*whole + '.').append(body.substr(mark + 1)));
}

} // namespace

std::optional<double> writtenNumber(std::string_view text, char decimalMark)
{
    size_t begin = text.find_first_of(digits);
    if (begin == nowhere)
        return std::nullopt;
    if (begin > 0 && text[begin - 1] == decimalMark)
        --begin;
    const size_t end = text.find_last_of(digits) + 1;
    const auto isNegative = isNegativeWithin(text.substr(0, begin), text.substr(end));
    const auto magnitude = magnitudeOf(text.substr(begin, end - begin), decimalMark);
    if (!isNegative || !magnitude)
        return std::nullopt;
    return *isNegative ? -*magnitude : *magnitude;
}

} // namespace shufflescope::checks
