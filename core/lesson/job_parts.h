#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// What a task may let the student change.
enum class JobPart { Maps, Map, Partitioner, Reducers, Sort, Combine, Group, Reduce, Buffer, MergeFactor };

/// The names in a lesson's file, in the order of JobPart.
QStringList jobPartNames();
/// "the sort comparator" and so on.
Message nameOf(JobPart part);

/// The parts in which two jobs differ. Their data, comments and output headings don't count.
std::vector<JobPart> changedParts(const Job &a, const Job &b);

} // namespace shufflescope
