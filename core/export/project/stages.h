#pragma once

#include "core/project/chosen_job.h"
#include "core/storage/output_file.h"

namespace shufflescope {

/// Makes a run with these options write the chosen job's stages.json. Since nobody knows which job will be the last,
/// without a choice each job writes over the one before. The file is closed when the job ends.
void writeStagesOfJob(ProjectOptions &options, JobChoice choice, const OutputPath &place);

} // namespace shufflescope
