#pragma once

#include "core/worksheet/small_job.h"

namespace shufflescope {

/// The code that decides a sheet's answers, with all the user's classes that it names, and the files that it reads.
/// A sheet starts from the mapped records, so it has the mapper only if the job has no reducers.
/// `notes` gets a sentence for whatever a student could not work out from them.
std::vector<Listing> listingsFor(const SmallJob &job, const Trace &trace, std::vector<Message> &notes);

} // namespace shufflescope
