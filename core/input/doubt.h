#pragma once

#include "core/base/error.h"

namespace shufflescope {

/// One way to read the first lines of a table, as the job's settings would say it.
struct TableTop {
    qint64 titleRows = 0;
    /// None leaves that setting as it is.
    std::optional<bool> header = {};
};

/// A question about a table that its content does not answer.
struct Doubt {
    enum class Kind {
        TotalRow,     ///< Is this row a record?
        NumberFormat, ///< Is 1,234 a little over one, or over a thousand?
        FurtherCells, ///< May the cells beyond the job's columns be ignored?
        ColumnType,   ///< Is 05 a number, or a code that must keep its zero?
        FirstRows,    ///< Which row is a title, the header or the first record?
        RaggedRows,   ///< Do the rows differ in width on purpose?
    };

    static Doubt between(std::vector<TableTop> tops) { return {.kind = Kind::FirstRows, .tops = std::move(tops)}; }

    Kind kind = Kind::TotalRow;
    /// The column that it is about. For FurtherCells, the number of cells in a row.
    size_t column = 0;
    /// For NumberFormat, the cell that raised it.
    QString cell = {};
    /// For FirstRows, the possible answers.
    std::vector<TableTop> tops = {};
};

/// A BadInput error whose message ends with the setting that settles it. The data dialog offers the answers as
/// buttons, so it shows only the problem.
class DoubtfulInput : public Error {
public:
    DoubtfulInput(const Error &what, const Message &setting, Doubt question)
        : Error(what), problem(what), doubt(std::move(question))
    {
        if (!setting.isEmpty())
            message = Message("Input", "%1 %2").arg(what.message).arg(setting);
    }

    Error problem;
    Doubt doubt;
};

} // namespace shufflescope
