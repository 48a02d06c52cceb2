#pragma once

#include "core/input/cell_value.h"
#include "core/input/line_reader.h"

#include <span>

namespace shufflescope {

struct HeadRow {
    std::vector<std::string> cells;
    qint64 line = 0;
    /// Where the line after it starts.
    LinePlace next;

    [[nodiscard]] size_t filledCells() const;
    /// The number of cells without the empty ones at the end.
    [[nodiscard]] size_t usedCells() const;
    /// For a message.
    [[nodiscard]] QString shown(std::string_view between = ", ") const;
};

/// The first rows of a source that are not blank, cut with one separator. Its layout is judged from them.
struct TableHead {
    /// Below the titles that the job has counted.
    LinePlace start;
    std::string separator;
    std::vector<HeadRow> rows;
    /// The most common number of cells.
    size_t width = 0;
    DecimalMark decimalMark = DecimalMark::Point;
    /// What stopped the reading early, if anything did.
    std::optional<Error> failure;
};

LinePlace placeBelowTitles(const InputSource &source, const InputSpec &spec);

/// Reads the head with the job's separator, or else with the one under which it best fits the job's columns, if any.
TableHead readTableHead(const InputSource &source, const InputSpec &spec);

/// The most common number of cells in some rows; of equally common ones, the first met. 0 for no rows.
size_t commonWidth(std::span<const HeadRow> rows);

/// The cell that a header gives each column, in any letter case; -1 for a column that it does not name.
std::vector<int> cellsNamedBy(const HeadRow &header, const std::vector<Column> &columns);
bool namesEveryColumn(const std::vector<int> &cells, const std::vector<Column> &columns);

/// The cells of columns that are taken in order: 0, 1, 2 and so on.
std::vector<int> cellsInOrder(const std::vector<Column> &columns);

/// Whether the row has, at `cells`, a value of each column's type.
bool fitsColumns(const HeadRow &row, const std::vector<Column> &columns, const std::vector<int> &cells,
                 DecimalMark mark);

} // namespace shufflescope
