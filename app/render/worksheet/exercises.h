#pragma once

#include "app/render/worksheet/paper.h"
#include "core/worksheet/worksheet.h"

namespace shufflescope {

/// One question of a sheet. Its answers are only read from the trace.
struct Exercise {
    Message title;
    Message instruction;
    /// As the student gets it, and as the key has it.
    PaperTable blank;
    PaperTable solved;
};

/// In the order in which the job does those things.
std::vector<Exercise> exercisesOf(const Worksheet &sheet);

/// What map() is given, for a job without reducers.
PaperTable lineTableOf(const Trace &trace);

} // namespace shufflescope
