#include "core/input/total_rows.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace shufflescope {
namespace {

/// A total that was computed before its rows were rounded is a little off.
constexpr double labelledTolerance = 0.02;
constexpr double unlabelledTolerance = 0.001;

template <typename Cells> bool hasCellLike(const Cells &cells, const QRegularExpression &pattern)
{
    return std::ranges::any_of(cells, [&](std::string_view cell) {
        constexpr size_t longestLabel = 200;
        return cell.size() <= longestLabel && QString::fromUtf8(QByteArrayView(cell)).contains(pattern);
    });
}

/// "Total sales", but also "Total Recall".
template <typename Cells> bool mentionsTotal(const Cells &cells)
{
    static const QRegularExpression word(
        uR"(\b((sub)?totals?|totale|totaal|totalt|sum|summe|gesamt\w*|overall|all|итого|всего)\b|)"
        R"([合总總小共累]\s*[计計和]|[汇彙匯]\s*[总總]|[总總][分额額数數]|全部|^[计計]$|합계|Σ)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return hasCellLike(cells, word);
}

/// "Total:", "Oslo Total", "平均分": as a spreadsheet writes them, which is never in small letters.
template <typename Cells> bool hasTotalLabel(const Cells &cells)
{
    static const QRegularExpression label(
        uR"(^((.+\s)?((Sub-?t|T)otals?|(SUB)?TOTALS?|Average|AVERAGE)|Grand total|Sum|SUM|Mean|Avg\.?|)"
        R"(.*([合总總小]\s*[计計和]|[汇彙匯]\s*[总總])|平\s*均\s*[分值数數]?|最[高低大小][分值])\s*[:：]?$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return hasCellLike(cells, label);
}

enum class Statistic { Mean, Largest, Smallest, Count };

std::optional<Statistic> statisticNamedIn(std::span<const std::string_view> cells)
{
    using enum Statistic;
    static const std::unordered_map<std::string_view, Statistic> labels = {
        {"Average", Mean},    {"Mean", Mean},    {"Avg", Mean},         {"平均", Mean},       {"平均分", Mean},
        {"平均值", Mean},     {"Max", Largest},  {"Maximum", Largest},  {"Highest", Largest}, {"最高分", Largest},
        {"最大值", Largest},  {"Min", Smallest}, {"Minimum", Smallest}, {"Lowest", Smallest}, {"最低分", Smallest},
        {"最小值", Smallest}, {"Count", Count},  {"人数", Count},       {"人數", Count}};
    for (const std::string_view cell : cells) {
        if (const auto found = labels.find(cell.substr(0, cell.size() - (cell.ends_with(':') ? 1 : 0)));
            found != labels.end())
            return found->second;
    }
    return std::nullopt;
}

bool isNear(double number, double sum, double tolerance)
{
    return sum != 0 && std::abs(number - sum) <= tolerance * std::abs(sum);
}

/// Totals are often formatted, and they may stand in a column that the job skips or reads as text.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark)
{
    std::optional<Scalar> number = parseCell(cell, ScalarType::Double, mark);
    if (!number && mark != DecimalMark::StatedComma)
        number = parseCell(cell, ScalarType::Double, DecimalMark::StatedPoint);
    return number ? std::optional(std::get<double>(*number)) : std::nullopt;
}

bool lacksLabel(std::span<const std::string_view> cells)
{
    const auto isLabel = [](std::string_view cell) {
        return !cell.empty() && !numberIn(cell, DecimalMark::UsuallyComma);
    };
    return cells.size() > 1 && std::ranges::any_of(cells.first(cells.size() - 1), &std::string_view::empty) &&
           std::ranges::none_of(cells, isLabel);
}

} // namespace

bool looksLikeTotal(std::span<const std::string_view> cells)
{
    return lacksLabel(cells) || mentionsTotal(cells) || hasTotalLabel(cells) || statisticNamedIn(cells);
}

bool TotalFinder::isTotal(std::span<const std::string_view> cells, std::string_view text, qint64 line)
{
    if (std::exchange(m_hasLast, false)) {
        add(m_all, m_last.numbers);
        add(m_sinceTotal, m_last.numbers);
        if (m_records > 1)
            add(m_belowFirst, m_last.numbers);
    }
    Numbers &numbers = m_last.numbers;
    numbers.clear();
    for (const std::string_view cell : cells)
        numbers.push_back(numberIn(cell, m_mark));

    const auto sumsUp = [&](const Sums &sums) {
        if (!someNumberSums(numbers, sums))
            return false;
        const bool isLabelled = hasTotalLabel(cells) || (m_records > 1 && mentionsTotal(cells));
        return isLabelled || (lacksLabel(cells) && everyNumberSums(numbers, sums, 2, 0));
    };
    const auto summarises = [&](const Sums &sums) { return sumsUp(sums) || statesStatistic(cells, numbers, sums); };
    if (summarises(m_all) || (m_trustsLabels && (summarises(m_sinceTotal) || hasTotalLabel(cells)))) {
        m_followsTotal = true;
        return true;
    }
    if (std::exchange(m_followsTotal, false))
        m_sinceTotal.clear();
    m_last.row.text = text;
    m_last.row.line = line;
    m_last.cells.resize(cells.size());
    std::ranges::copy(cells, m_last.cells.begin());
    m_hasLast = true;
    if (++m_records == 1)
        m_first = m_last;
    return false;
}

std::optional<TotalRow> TotalFinder::totalAtEitherEnd() const
{
    constexpr qint64 fewestRecords = 3;
    if (m_records < fewestRecords)
        return std::nullopt;
    Sums below = m_belowFirst;
    if (m_hasLast)
        add(below, m_last.numbers);
    if (someNumberSums(m_first.numbers, below) && mentionsTotal(m_first.cells))
        return m_first.row;
    return m_hasLast && lastRowIsTotal() ? std::optional(m_last.row) : std::nullopt;
}

/// The last row needs less: a label and a number that could be a mean or an outdated sum, or else sums that are too
/// large and too exact to be chance.
bool TotalFinder::lastRowIsTotal() const
{
    if (everyNumberSums(m_last.numbers, m_all, 5, 100))
        return true;
    for (size_t c = 0; c < std::min(m_last.numbers.size(), m_all.size()); ++c) {
        const std::optional<double> &number = m_last.numbers[c];
        const Sum &above = m_all[c];
        const bool isRowNumber = number == static_cast<double>(above.count + 1);
        if (number && above.count > 1 && !isRowNumber &&
            (*number > above.largest || *number == above.value ||
             isNear(*number, above.value / static_cast<double>(above.count), labelledTolerance)))
            return hasTotalLabel(m_last.cells);
    }
    return false;
}

void TotalFinder::add(Sums &sums, const Numbers &numbers)
{
    sums.resize(std::max(sums.size(), numbers.size()));
    for (size_t c = 0; c < numbers.size(); ++c) {
        if (const std::optional<double> &number = numbers[c]) {
            sums[c].value += *number;
            sums[c].largest = std::max(sums[c].largest, *number);
            sums[c].smallest = std::min(sums[c].smallest, *number);
            ++sums[c].count;
        }
    }
}

bool TotalFinder::someNumberSums(const Numbers &numbers, const Sums &sums)
{
    for (size_t c = 0; c < std::min(numbers.size(), sums.size()); ++c) {
        const std::optional<double> &number = numbers[c];
        const bool isThirdRowsNumber = number == 3 && sums[c].count == 2 && numbers.size() > 2;
        if (number && !isThirdRowsNumber && isNear(*number, sums[c].value, labelledTolerance))
            return true;
    }
    return false;
}

/// Max and Min are also names of people, so every number must be what the label says.
bool TotalFinder::statesStatistic(std::span<const std::string_view> cells, const Numbers &numbers, const Sums &sums)
{
    const std::optional<Statistic> statistic = statisticNamedIn(cells);
    bool hasNumber = false;
    for (size_t c = 0; statistic && c < std::min(numbers.size(), sums.size()); ++c) {
        const std::optional<double> &number = numbers[c];
        if (!number)
            continue;
        const Sum &above = sums[c];
        const auto count = static_cast<double>(above.count);
        const bool agrees = statistic == Statistic::Mean       ? isNear(*number * count, above.value, labelledTolerance)
                            : statistic == Statistic::Largest  ? number == above.largest
                            : statistic == Statistic::Smallest ? number == above.smallest
                                                               : number == count;
        if (above.count < 2 || !agrees)
            return false;
        hasNumber = true;
    }
    return hasNumber;
}

/// Row numbers and means may stand beside the sums, of which one must be at least `least`.
bool TotalFinder::everyNumberSums(const Numbers &numbers, const Sums &sums, qint64 fewestRows, double least)
{
    bool hasSum = false;
    for (size_t c = 0; c < std::min(numbers.size(), sums.size()); ++c) {
        const std::optional<double> &number = numbers[c];
        const Sum &above = sums[c];
        if (!number || number == static_cast<double>(above.count + 1))
            continue;
        // One large record among small ones is near their sum without being one.
        if (above.count >= fewestRows && isNear(*number, above.value, unlabelledTolerance) &&
            !isNear(*number, above.largest, labelledTolerance))
            hasSum = hasSum || std::abs(*number) >= least;
        else if (*number != above.value &&
                 !isNear(*number * static_cast<double>(above.count), above.value, labelledTolerance))
            return false;
    }
    return hasSum;
}

} // namespace shufflescope
