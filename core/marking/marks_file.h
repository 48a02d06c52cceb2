#pragma once

#include "core/marking/mark.h"
#include "core/storage/output_file.h"

namespace shufflescope::marking {

enum class MarksFormat { Csv, Xlsx };

/// By the path's suffix. None if that is neither.
std::optional<MarksFormat> marksFormatOf(const QString &path);

/// A row for each mark, in which every cell is text. The headings, "yes" and "no" are the same in every language, so
/// that formulas and scripts can rely on them. Gives what the format could not hold as it was. Throws Storage.
std::vector<Message> writeMarks(const std::vector<Mark> &marks, MarksFormat format, const OutputPath &file);

} // namespace shufflescope::marking
