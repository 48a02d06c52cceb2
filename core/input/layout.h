#pragma once

#include "core/base/message.h"
#include "core/input/table_head.h"

#include <set>

namespace shufflescope {

/// How one source holds a job's rows. For a job without columns, the separator and the cells have no meaning.
struct TableLayout {
    InputSource source;
    /// Just below the titles and the header. Blank rows may follow.
    LinePlace data;
    /// The line of the first row there; 0 if the source has none.
    qint64 firstRowLine = 0;
    qint64 titleLines = 0;
    std::optional<HeadRow> header = {};
    /// " " means any run of spaces and tabs.
    std::string separator = "\t";
    DecimalMark decimalMark = DecimalMark::Point;
    /// The cell, from 0, of each column; -1 for a skipped one if a header gave the others their places.
    std::vector<int> cellOfColumn = {};
    /// Every row has this many cells, apart from empty ones at its end beyond the first `usedCells`.
    size_t cellsPerRow = 0;
    size_t usedCells = 0;
    /// The text of the rows among the data that are no records: repeated headers, and totals that the job leaves out.
    std::set<std::string, std::less<>> leftOutRows = {};
    /// What is skipped.
    std::vector<Message> notes = {};

    [[nodiscard]] bool leavesOut(std::string_view row) const
    {
        return !leftOutRows.empty() && leftOutRows.contains(row);
    }
};

/// Finds the separator and the header from the source's first rows. Throws BadInput.
TableLayout findLayout(const InputSource &source, const InputSpec &spec);

/// The layouts of all the job's sources, matched by their headings and with the rows that are left out.
/// Throws BadInput.
std::vector<TableLayout> findLayouts(const InputSpec &spec, const Cancellation &cancellation = {});

} // namespace shufflescope
