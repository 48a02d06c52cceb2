#include "core/java/compiler/literals.h"

#include <charconv>

namespace shufflescope::java {
namespace {

template <typename Number> std::optional<Number> parse(std::string_view text, auto format)
{
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, format);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<Node> fraction(std::string_view text, bool isHexadecimal, bool isNegative, Position at)
{
    const bool isFloat = text.ends_with('f');
    text.remove_suffix(isFloat || text.ends_with('d') ? 1 : 0);
    const auto format = isHexadecimal ? std::chars_format::hex : std::chars_format::general;
    const std::optional<double> number =
        isFloat ? std::optional<double>(parse<float>(text, format)) : parse<double>(text, format);
    if (!number)
        return std::nullopt;
    return constantNode(isFloat ? Type::Kind::Float : Type::Kind::Double, isNegative ? -*number : *number, at);
}

std::optional<Node> whole(std::string_view text, int base, bool isNegative, Position at)
{
    const bool isLong = text.ends_with('l');
    text.remove_suffix(isLong ? 1 : 0);
    // In the other bases a literal may fill the sign bit too.
    const std::uint64_t allBits = isLong ? ~std::uint64_t(0) : 0xFFFF'FFFF;
    const std::uint64_t largest = base == 10 ? allBits / 2 + (isNegative ? 1 : 0) : allBits;
    const std::optional<std::uint64_t> size = parse<std::uint64_t>(text, base);
    if (!size || *size > largest)
        return std::nullopt;
    const std::uint64_t bits = isNegative ? 0 - *size : *size;
    return isLong ? constantNode(Type::Kind::Long, bits, at)
                  : constantNode(Type::Kind::Int, static_cast<std::int32_t>(bits), at);
}

} // namespace

Node numberLiteral(const Expression &syntax)
{
    const bool isNegative = syntax.text.startsWith(u'-');
    const std::string spelling = syntax.text.sliced(isNegative ? 1 : 0).remove(u'_').toLower().toStdString();
    const bool isHexadecimal = spelling.starts_with("0x");
    const bool isBinary = spelling.starts_with("0b");
    const std::string_view digits = std::string_view(spelling).substr(isHexadecimal || isBinary ? 2 : 0);
    const bool isFraction = digits.find_first_of(isHexadecimal ? "p" : ".efd") != std::string_view::npos;
    const int base = isHexadecimal ? 16 : isBinary ? 2 : digits.starts_with('0') ? 8 : 10;
    std::optional<Node> node = isFraction ? fraction(digits, isHexadecimal, isNegative, syntax.at)
                                          : whole(digits, base, isNegative, syntax.at);
    if (!node)
        fail(syntax.at, Message("Java", "“%1” is not a number, or is too large for its type. A long ends with L.")
                            .arg(syntax.text.left(40)));
    return std::move(*node);
}

} // namespace shufflescope::java
