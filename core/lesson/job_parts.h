#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// "the sort comparator" and so on.
Message nameOf(JobPart part);
/// None for a part that is only a number.
std::optional<CodePlace> placeOf(JobPart part);

/// The parts in which two jobs differ. Their data, comments and output headings don't count.
std::vector<JobPart> changedParts(const Job &a, const Job &b);
/// The source files that differ, or that only one of two projects has.
QStringList changedFiles(const ProjectSpec &a, const ProjectSpec &b);

} // namespace shufflescope
