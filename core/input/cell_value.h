#pragma once

#include "core/base/message.h"
#include "core/record/field.h"

namespace shufflescope {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// What parts a number's fraction from its whole part.
enum class DecimalMark {
    /// Java's spelling, and no other.
    Point,
    /// With semicolons between the cells it may be either mark. A number such as 1.234, whose mark could also group
    /// thousands, is read only if the table's other numbers show that mark to be the usual one.
    Either,
    UsuallyPoint,
    UsuallyComma,
    /// The job names the mark, so the other one groups thousands. A currency or percent sign is dropped.
    StatedPoint,
    StatedComma,
};

/// The value that Java's parseInt, parseDouble and so on give, or none. A String is a view of the cell.
std::optional<Scalar> parseCell(std::string_view cell, ScalarType type, DecimalMark mark);

/// Why parseCell refused a cell and, unless it is a formatted number, how to mend it. They are whole sentences.
Message explainCell(std::string_view cell, ScalarType type, DecimalMark mark);

/// Whether a cell is a number of the type once the job names one decimal mark or the other.
bool isFormattedNumber(std::string_view cell, ScalarType type);

/// Whether the cell's one `mark` may as well group thousands, as in 1,234 or 12.345.
bool mayGroupThousands(std::string_view cell, char mark);

/// Whether a cell says that its number is missing, as N/A, #DIV/0! and 缺考 do.
bool marksMissingValue(std::string_view cell);

/// A cell for a message, cut short if it is long.
QString shownCell(std::string_view cell);

} // namespace shufflescope
