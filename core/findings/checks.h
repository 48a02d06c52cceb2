#pragma once

// The single checks behind findings.h. Each adds what it finds, and what it left unchecked, to the findings.

#include "core/findings/whole_run.h"

namespace shufflescope::checks {

void checkOverloads(WholeRun &run, Findings &findings);
void checkKeyStorage(WholeRun &run, Findings &findings);

// These serve both kinds of job.
/// The next three, as far as each can be done.
void checkKeys(CheckedRun &run, Findings &findings);
/// `place` is Sort or Group. Returns false if the comparator contradicts itself.
bool checkComparator(CheckedRun &run, CodePlace place, Findings &findings);
/// Requires a consistent comparator to form the groups.
void checkGroups(CheckedRun &run, Findings &findings);
/// Requires a consistent sort comparator.
void checkTextNumbers(CheckedRun &run, Findings &findings);
/// These three require a job that does not fail.
void checkCombiner(CheckedRun &run, Findings &findings);
void checkSavedValue(CheckedRun &run, Findings &findings);
/// It comes last, and says nothing of a job that has a finding.
void checkSkew(CheckedRun &run, Findings &findings);

} // namespace shufflescope::checks
