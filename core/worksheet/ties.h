#pragma once

// Hadoop promises no order for records that tie, and nobody can work its quicksort by hand. Yet a job's output may
// depend on that order. So a sheet gives each record a tie number: of records that tie, the lower number goes first.
// The numbers repeat what the engine did with ties, and are otherwise random, so they give nothing else away.

#include "core/trace/trace.h"

#include <QRandomGenerator>

namespace shufflescope {

/// Each run of two or more mapped records that tie, in the engine's order: as a reducer gets them or, if the job has
/// a combiner, as that does.
std::vector<std::vector<RecordId>> tiesOf(const Trace &trace);

/// From 1, by RecordId. Empty if nothing ties.
std::vector<int> tieNumbersOf(const Trace &trace, QRandomGenerator &random);

} // namespace shufflescope
