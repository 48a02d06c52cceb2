#pragma once

#include "core/job/job.h"

namespace shufflescope::marking {

/// Throws BadJob if a file that may change is not among the solution's texts. Students would be given it, and pass.
void requireChangeableFiles(const ProjectSpec &solution, const AssignmentSpec &assignment);

/// Holds a submitted job to what the assignment lets change. Gives the first change that is not allowed, if any.
/// Otherwise a project gets from the solution its driver, and those files and settings that were given and not handed
/// in. Both projects hold all their sources as texts.
std::optional<Message> holdToAssignment(Job &submitted, const Job &solution, const AssignmentSpec &assignment);

} // namespace shufflescope::marking
