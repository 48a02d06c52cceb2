#pragma once

#include "core/base/message.h"
#include "core/record/field.h"

namespace shufflescope {

/// What parts a number's fraction from its whole part. With semicolons between the cells it may be either mark, and
/// then a number such as 1.234, whose mark could also group thousands, must use the table's usual one.
enum class DecimalMark { Point, UsuallyPoint, UsuallyComma };

/// The value that Java's parseInt, parseDouble and so on give, or none. A String is a view of the cell.
std::optional<Scalar> parseCell(std::string_view cell, ScalarType type, DecimalMark mark);

/// Why parseCell refused a cell and how to mend it, as whole sentences.
Message explainCell(std::string_view cell, ScalarType type, DecimalMark mark);

/// Whether the cell's one `mark` may as well group thousands, as in 1,234 or 12.345.
bool mayGroupThousands(std::string_view cell, char mark);

/// A cell for a message, cut short if it is long.
QString shownCell(std::string_view cell);

} // namespace shufflescope
