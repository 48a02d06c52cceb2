#pragma once

// What goes to students must run on their computers, so it holds its Java and its data and names none of our files.

#include "core/marking/given_data.h"

namespace shufflescope {

struct PackedJob {
    /// Without its lesson and its assignment. A project has each source by its name alone, unless two share a name.
    /// Data that no job file can hold as text, since it is large or not UTF-8, is still named by its path.
    Job job;
    /// The files from which the data came.
    marking::GivenData data;
};

/// It runs the job, which may fail. Throws if the job's files cannot be read, or if a project does not compile.
PackedJob packedJobOf(Job job, const Cancellation &cancellation = {});

/// A packed project without the sources that its driver cannot reach, such as other exercises and earlier attempts,
/// and without data that makes no difference to it.
ProjectSpec withOnlyWhatIsUsed(const PackedJob &packed, const Cancellation &cancellation = {});

/// Every line of the result, file after file. Throws whatever stops the job.
QByteArrayList outputLinesOf(const Job &job, const Cancellation &cancellation = {});

/// Saves a packed job. The data that it does not hold is copied to the folder "data" beside it. Throws Storage.
void savePackedJob(Job job, const QString &path);

} // namespace shufflescope
