#pragma once

#include "core/findings/findings.h"
#include "core/project/project_run.h"

namespace shufflescope {

/// Runs a project and checks each job that it submits, whatever its size, in bounded memory.
///
/// If the program fails, Findings::failure says how, and the list has the mistake that explains it, if one does. The
/// same holds for a program that does not compile, whose failure is a BadJob. Findings::inputNotes are the run's notes.
/// Findings::trace is null, and a finding's step counts in the trace that traceProject gives for its job.
///
/// The options' `console`, `progress`, `observe` and `jobEnded` are not used.
/// Throws BadJob if the project has no driver or several, and BadInput, Storage and Cancelled.
Findings findingsOf(const Project &project, const ProjectOptions &options = {});
/// The same without trying any fix, which takes a further check for each.
Findings findingsWithoutFixes(const Project &project, const ProjectOptions &options = {});

} // namespace shufflescope
