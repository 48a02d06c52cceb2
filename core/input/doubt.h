#pragma once

#include "core/base/error.h"

namespace shufflescope {

/// A question about a table that its content does not answer.
struct Doubt {
    enum class Kind {
        TotalRow,     ///< Is this row a record?
        NumberFormat, ///< Is 1,234 a little over one, or over a thousand?
        FurtherCells, ///< May the cells beyond the job's columns be ignored?
        ColumnType,   ///< Is 05 a number, or a code that must keep its zero?
    };

    Kind kind = Kind::TotalRow;
    /// The column that it is about. For FurtherCells, the number of cells in a row.
    size_t column = 0;
    /// For NumberFormat, the cell that raised it.
    QString cell = {};
};

/// A BadInput error whose message names the setting that settles it. The window offers the answers as buttons.
class DoubtfulInput : public Error {
public:
    DoubtfulInput(Error error, Doubt question) : Error(std::move(error)), doubt(std::move(question)) {}

    Doubt doubt;
};

} // namespace shufflescope
