#pragma once

#include "core/base/message.h"
#include "core/record/record.h"

#include <string>

namespace shufflescope::checks {

/// How far two printed fractions may lie apart by rounding alone.
struct Rounding {
    double share = 0;
    /// The largest number summed: a sum near 0 keeps the error of its terms.
    double scale = 0;
};

/// What one call of reduce wrote, boiled down to what it takes to compare it with another. Its size is bounded.
class CallOutput final : public LineSink {
public:
    void writeLine(const OutputLine &line) override;
    void clear();

    [[nodiscard]] bool isEmpty() const { return m_lineCount == 0; }
    [[nodiscard]] qint64 lineCount() const { return m_lineCount; }
    /// Whether its first few lines hold the text.
    [[nodiscard]] bool mentions(std::string_view text) const { return m_opening.find(text) != std::string::npos; }
    /// The same lines in the same order.
    [[nodiscard]] bool isIdenticalTo(const CallOutput &other) const { return m_textHash == other.m_textHash; }
    /// The same characters, as when values are joined into text in another order.
    [[nodiscard]] bool isAnagramOf(const CallOutput &other) const { return m_characterHash == other.m_characterHash; }
    /// The same lines in any order, but for the rounding of fractions. With `reach`, a fraction may also lie as far
    /// from that of `other` as the one in `reach` does.
    [[nodiscard]] bool isCloseTo(const CallOutput &other, const Rounding &rounding,
                                 const CallOutput *reach = nullptr) const;
    /// The same text as both but for its numbers, each of which lies between theirs. False for a long output.
    [[nodiscard]] bool liesBetween(const CallOutput &one, const CallOutput &other) const;
    /// The first few lines, as a sentence quotes them.
    [[nodiscard]] Message quoted() const;

private:
    /// A line with fractions: the hash of the text around them, and where they lie in m_fractions.
    struct Line {
        std::uint64_t frameHash;
        size_t first;
        size_t count;
    };

    /// In an order that does not depend on that of the lines. Of too many to keep, their sum.
    [[nodiscard]] std::vector<double> fractions() const;

    qint64 m_lineCount = 0;
    std::string m_opening;
    std::uint64_t m_textHash = 0;
    std::uint64_t m_characterHash = 0;
    std::uint64_t m_frameHashes = 0;
    std::vector<Line> m_lines;
    std::vector<double> m_fractions;
    size_t m_fractionCount = 0;
    long double m_fractionSum = 0;
};

} // namespace shufflescope::checks
