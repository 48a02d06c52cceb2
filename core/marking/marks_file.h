#pragma once

#include "core/marking/mark.h"
#include "core/storage/destination.h"

namespace shufflescope::marking {

enum class MarksFormat { Csv, Xlsx };

/// By the path's suffix. None if that is neither.
std::optional<MarksFormat> marksFormatOf(const QString &path);

/// A row for each mark, in which every cell is text. The headings, "yes", "no" and "check" are the same in every
/// language, so that formulas and scripts can rely on them. Gives what the format could not hold as it was. Throws
/// Storage and Cancelled, and an earlier file then stays.
std::vector<Message> saveMarks(const std::vector<Mark> &marks, MarksFormat format, const StagedOutput &output,
                               const Cancellation &cancellation = {});

} // namespace shufflescope::marking
