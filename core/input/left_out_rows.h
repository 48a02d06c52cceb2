#pragma once

#include "core/input/layout.h"

namespace shufflescope {

/// Looks through a source's data for rows that are no records, and adds them to its layout with a note: the header
/// again, as in files that were joined, and totals that the job leaves out.
/// Throws DoubtfulInput at the first row of totals, if the job does not say what to do with such rows.
void findLeftOutRows(TableLayout &layout, const InputSpec &spec, const Cancellation &cancellation);

} // namespace shufflescope
