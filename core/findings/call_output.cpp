#include "core/findings/call_output.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace shufflescope::checks {
namespace {

constexpr size_t mostFractionsKept = 200'000;
constexpr int mostCharactersQuoted = 60;
constexpr size_t mostBytesQuoted = 4 * (mostCharactersQuoted + 1);

std::uint64_t mixed(std::uint64_t bits)
{
    bits = (bits + 1) * 0x9E3779B97F4A7C15;
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

std::uint64_t chained(std::uint64_t hash, std::string_view text)
{
    return mixed(hash + std::hash<std::string_view>()(text));
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Where the first number with a decimal point starts, with its sign.
size_t startOfFraction(std::string_view text)
{
    for (size_t at = text.find('.', 1); at != std::string_view::npos && at + 1 < text.size();
         at = text.find('.', at + 1)) {
        if (!isDigit(text[at - 1]) || !isDigit(text[at + 1]))
            continue;
        while (at > 0 && isDigit(text[at - 1]))
            --at;
        return at > 0 && text[at - 1] == '-' ? at - 1 : at;
    }
    return std::string_view::npos;
}

} // namespace

void CallOutput::writeLine(const OutputLine &line)
{
    if (m_opening.size() < mostBytesQuoted)
        m_opening.append(isEmpty() ? "" : " / ").append(line.text.substr(0, mostBytesQuoted));
    ++m_lineCount;
    m_textHash = chained(m_textHash, line.text);
    for (const char c : line.text)
        m_characterHash += mixed(static_cast<std::uint8_t>(c));

    Line parsed{0, m_fractions.size(), 0};
    std::string_view rest = line.text;
    for (size_t start = 0; (start = startOfFraction(rest)) != std::string_view::npos;) {
        double fraction = 0;
        const char *end = std::from_chars(rest.data() + start, rest.data() + rest.size(), fraction).ptr;
        parsed.frameHash = chained(parsed.frameHash, rest.substr(0, start));
        rest.remove_prefix(end - rest.data());
        m_fractionSum += fraction;
        if (++m_fractionCount <= mostFractionsKept) {
            m_fractions.push_back(fraction);
            ++parsed.count;
        }
    }
    parsed.frameHash = chained(parsed.frameHash, rest);
    m_frameHashes += parsed.frameHash;
    if (parsed.count > 0)
        m_lines.push_back(parsed);
}

void CallOutput::clear()
{
    m_lineCount = 0;
    m_textHash = m_characterHash = m_frameHashes = 0;
    m_fractionCount = 0;
    m_fractionSum = 0;
    m_opening.clear();
    m_lines.clear();
    m_fractions.clear();
}

std::vector<double> CallOutput::fractions() const
{
    if (m_fractionCount > mostFractionsKept)
        return {static_cast<double>(m_fractionSum)};
    const auto fractionsOf = [this](const Line &line) {
        return std::span(m_fractions).subspan(line.first, line.count);
    };
    std::vector<Line> lines = m_lines;
    std::ranges::sort(lines, [&](const Line &a, const Line &b) {
        return a.frameHash != b.frameHash ? a.frameHash < b.frameHash
                                          : std::ranges::lexicographical_compare(fractionsOf(a), fractionsOf(b));
    });
    std::vector<double> all;
    for (const Line &line : lines)
        std::ranges::copy(fractionsOf(line), std::back_inserter(all));
    return all;
}

bool CallOutput::isCloseTo(const CallOutput &other, const Rounding &rounding, const CallOutput *reach) const
{
    const auto hasSameFrames = [&](const CallOutput &output) {
        return output.m_frameHashes == other.m_frameHashes && output.m_fractionCount == other.m_fractionCount;
    };
    if (!hasSameFrames(*this))
        return false;
    const std::vector<double> ours = fractions();
    const std::vector<double> theirs = other.fractions();
    const std::vector<double> furthest = reach != nullptr && hasSameFrames(*reach) ? reach->fractions() : theirs;
    for (size_t i = 0; i < ours.size(); ++i) {
        const double byRounding = rounding.share * std::max({std::abs(ours[i]), std::abs(theirs[i]), rounding.scale});
        if (std::abs(ours[i] - theirs[i]) > std::max(byRounding, std::abs(furthest[i] - theirs[i])))
            return false;
    }
    return true;
}

bool CallOutput::liesBetween(const CallOutput &one, const CallOutput &other) const
{
    static const QRegularExpression number(QStringLiteral(R"(-?\d+(\.\d+(E-?\d+)?)?)"));
    std::vector<QStringList> frames;
    std::vector<std::vector<double>> numbers;
    for (const CallOutput *output : {this, &one, &other}) {
        const QString text = QString::fromStdString(output->m_opening);
        frames.push_back(text.split(number));
        if (output->m_opening.size() >= mostBytesQuoted || frames.back() != frames.front())
            return false;
        numbers.emplace_back();
        for (const QRegularExpressionMatch &match : number.globalMatch(text))
            numbers.back().push_back(match.captured().toDouble());
    }
    for (size_t i = 0; i < numbers[0].size(); ++i) {
        if (numbers[0][i] < std::min(numbers[1][i], numbers[2][i]) ||
            numbers[0][i] > std::max(numbers[1][i], numbers[2][i]))
            return false;
    }
    // Long numbers may differ in digits that a double lacks.
    return numbers[0] != numbers[1];
}

Message CallOutput::quoted() const
{
    if (isEmpty())
        return Message("Findings", "nothing");
    return Message("Findings", "“%1”")
        .arg(cutShort(QString::fromStdString(m_opening).replace(u'\t', u' '), mostCharactersQuoted));
}

} // namespace shufflescope::checks
