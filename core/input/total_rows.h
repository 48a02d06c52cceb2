#pragma once

// A spreadsheet's row of totals looks like a record, and doubles every sum that takes it for one. No single sign gives
// it away: "total" is a word like any other in a word count, and 1, 2, 3 ends in the sum of the rows above it. So a row
// is taken for a total when two signs meet: a number that sums up its column, and a label that says so or is missing.

#include "core/input/cell_value.h"

#include <limits>
#include <span>
#include <string>
#include <vector>

namespace shufflescope {

struct TotalRow {
    std::string text;
    qint64 line = 0;
};

/// Whether a row has the label of a total, or numbers and no label. Its numbers are not checked.
bool looksLikeTotal(std::span<const std::string_view> cells);

/// Is shown the rows of one table in their order.
class TotalFinder {
public:
    /// In a table that is known to have totals, a label such as "Average" is enough.
    TotalFinder(DecimalMark mark, bool trustsLabels) : m_mark(mark), m_trustsLabels(trustsLabels) {}

    /// Whether the row sums up the records above it, or those since the last such rows. A mean or an extreme counts
    /// too.
    bool isTotal(std::span<const std::string_view> cells, std::string_view text, qint64 line);
    /// After the last row: a total that shows as one only by standing first or last.
    [[nodiscard]] std::optional<TotalRow> totalAtEitherEnd() const;

private:
    using Numbers = std::vector<std::optional<double>>;

    /// The numbers of one column, over some records.
    struct Sum {
        double value = 0;
        double largest = -std::numeric_limits<double>::infinity();
        double smallest = std::numeric_limits<double>::infinity();
        qint64 count = 0;
    };
    using Sums = std::vector<Sum>;

    struct KeptRow {
        TotalRow row;
        std::vector<std::string> cells;
        Numbers numbers;
    };

    static void add(Sums &sums, const Numbers &numbers);
    static bool someNumberSums(const Numbers &numbers, const Sums &sums);
    static bool everyNumberSums(const Numbers &numbers, const Sums &sums, qint64 fewestRows, double least);
    static bool statesStatistic(std::span<const std::string_view> cells, const Numbers &numbers, const Sums &sums);
    [[nodiscard]] bool lastRowIsTotal() const;

    DecimalMark m_mark;
    bool m_trustsLabels;
    /// The last record is added to none of these until the next row comes.
    Sums m_all;
    Sums m_sinceTotal;
    Sums m_belowFirst;
    qint64 m_records = 0;
    KeptRow m_first;
    KeptRow m_last;
    bool m_hasLast = false;
    bool m_followsTotal = false;
};

} // namespace shufflescope
