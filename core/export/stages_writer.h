#pragma once

#include "core/engine/observer.h"
#include "core/job/job.h"

#include <functional>
#include <memory>

class QIODevice;

namespace shufflescope {

/// Writes stages.json while a run goes on: each map's spills and output, then each reducer's groups.
/// The text is complete when the run returns. A failed write throws Storage. `job` and `out` must outlive the observer.
std::unique_ptr<Observer> newStagesWriter(const Job &job, QIODevice &out);

/// The same for any job, given the texts of a record's fields.
using RecordTexts = std::function<QStringList(RecordView record)>;
std::unique_ptr<Observer> newStagesWriter(RecordTexts textsOf, QIODevice &out);

} // namespace shufflescope
