#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"

namespace shufflescope {

struct RecordShapes {
    Shape key;
    Shape value;
};

/// The key and value that the Java of a place was written for, if it tells and they are not the job's:
/// a key class has its name and fields, and getPartition the type of the value.
std::optional<RecordShapes> shapesWantedBy(const Job &job, CodePlace place);

struct AdoptedJob {
    Job job;
    /// What the user should look over: fields that nothing could fill, and code that had to go.
    std::vector<Message> notes;
};

/// The job with the shapes that a place wants, and its map code, rules and other Java brought into line.
/// It tries the result on the first rows, so it may be slow.
AdoptedJob adoptShapes(const Job &job, CodePlace place, const Cancellation &cancellation = {});

/// The first error of each place's Java; none if the job is wrong in another way.
std::vector<Error> javaErrorsOf(const Job &job);

} // namespace shufflescope
