#include "core/input/preview/column_guess.h"

#include <unordered_map>

namespace shufflescope {
namespace {

constexpr std::string_view digits = "0123456789";

/// Such as 0000001, +8613470253144 or the 18 digits of an identity card.
bool isId(std::string_view cell)
{
    constexpr size_t longestNumber = 15;
    const bool isDigits = cell.find_first_not_of(digits, cell.starts_with('+') ? 1 : 0) == std::string_view::npos;
    return isDigits && cell.size() > 1 &&
           (cell.front() == '0' || (cell.front() == '+' && cell.size() > 8) || cell.size() > longestNumber);
}

/// Such as 1.347E+10, which a spreadsheet makes of a phone number.
bool isShortenedWhole(std::string_view cell)
{
    return cell.size() > 4 && cell.substr(cell.size() - 4, 3) == "E+1";
}

std::optional<double> numberIn(std::string_view cell, DecimalMark mark)
{
    const std::optional<Scalar> number = parseCell(cell, ScalarType::Double, mark);
    return number ? std::optional(std::get<double>(*number)) : std::nullopt;
}

ScalarType narrowestTypeOf(std::string_view cell, DecimalMark mark)
{
    if (parseCell(cell, ScalarType::Int, mark))
        return ScalarType::Int;
    return parseCell(cell, ScalarType::Long, mark) || isShortenedWhole(cell) ? ScalarType::Long : ScalarType::Double;
}

} // namespace

void TypeTally::add(std::string_view cell, DecimalMark mark)
{
    if (cell.empty())
        return;
    if (const std::optional<double> number = numberIn(cell, mark))
        return addNumber(cell, narrowestTypeOf(cell, mark), *number);

    const std::optional<double> withPoint = numberIn(cell, DecimalMark::StatedPoint);
    const std::optional<double> withComma = numberIn(cell, DecimalMark::StatedComma);
    const bool isAddress = std::ranges::count(cell, '.') == 3;
    if ((!withPoint && !withComma) || isAddress) {
        ++m_texts;
        return;
    }
    m_isFormatted = true;
    m_showsPoint = m_showsPoint || !withComma;
    m_showsComma = m_showsComma || !withPoint;
    m_dependsOnMark = m_dependsOnMark || withPoint != withComma;
    addNumber(cell, ScalarType::Double, withPoint.value_or(withComma.value_or(0)));
}

void TypeTally::addNumber(std::string_view cell, ScalarType type, double number)
{
    if (m_id.empty() && isId(cell))
        m_id = cell;
    const size_t width = std::min(cell.size(), cell.find_first_of(".,"));
    m_wholePartsDiffer = m_wholePartsDiffer || number < 0 || (m_numbers > 0 && width != m_wholePartWidth);
    m_wholePartWidth = width;
    m_spellings.push_back({number, std::string(cell)});
    m_widest = std::max(m_widest, type);
    ++m_numbers;
}

std::string TypeTally::cellThatNeedsText() const
{
    if (!m_id.empty())
        return m_id;
    std::unordered_map<double, std::string_view> firstSpellings;
    for (const auto &[number, cell] : m_spellings) {
        const std::string_view first = firstSpellings.try_emplace(number, cell).first->second;
        if (first != cell)
            return std::string(first.size() > cell.size() ? first : cell);
    }
    return {};
}

bool TypeTally::needsStated(DecimalMark mark) const
{
    if (!m_isFormatted || numberType() == ScalarType::String)
        return false;
    if (mark == DecimalMark::StatedComma)
        return m_showsComma || (m_dependsOnMark && !m_showsPoint);
    return m_showsPoint || !m_showsComma;
}

} // namespace shufflescope
