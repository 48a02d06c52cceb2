#pragma once

#include "core/engine/run.h"
#include "core/export/table/table_writer.h"
#include "core/job/job.h"

namespace shufflescope {

/// Whether Java prints some number as exactly this text, so that nothing is lost by calling it one.
bool isPrintedNumber(std::string_view text);

/// The job's own headings or, where the reducer prints every record field by field, the names of the fields.
/// Otherwise none: only the code knows what it writes. Throws BadJob.
QStringList headingsOf(const Job &job);
/// The key's, then the value's.
QStringList fieldNamesOf(const Job &job);

/// Turns the lines of a run into rows, reducer by reducer. `table` must outlive the sink.
/// A line with a cell for every heading keeps its cells. Any other is cut at every tab, as a reader of the part file
/// would cut it, since code often joins several values into one string.
std::unique_ptr<ResultSink> tableSink(TableWriter &table, qsizetype headingCount);

} // namespace shufflescope
