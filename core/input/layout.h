#pragma once

#include "core/base/message.h"
#include "core/input/cell_value.h"
#include "core/input/line_reader.h"

namespace shufflescope {

/// How one source holds a job's columns. For a job without columns, only `source` and `data` have meaning.
struct TableLayout {
    InputSource source;
    /// Just below the header, or else the first line. Blank rows may follow.
    LinePlace data;
    /// " " means any run of spaces and tabs.
    std::string separator = "\t";
    DecimalMark decimalMark = DecimalMark::Point;
    /// The cell, from 0, of each column; -1 for a skipped one if a header gave the others their places.
    std::vector<int> cellOfColumn = {};
    /// Every row has this many cells, apart from empty ones at its end beyond the first `usedCells`.
    size_t cellsPerRow = 0;
    size_t usedCells = 0;
    /// What is skipped.
    std::vector<Message> notes = {};
};

/// Finds the separator and the header from the source's first rows. Throws BadInput.
TableLayout findLayout(const InputSource &source, const InputSpec &spec);

} // namespace shufflescope
