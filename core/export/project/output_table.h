#pragma once

#include "core/export/project/output_columns.h"
#include "core/export/table/table_writer.h"

namespace shufflescope {

/// The columns' headings. If the job wrote other files than its parts, as with MultipleOutputs, "file" comes first.
QStringList headingsOf(const JobResult &job, const OutputColumns &columns);

/// Adds a row for each line of the job's output, file after file. Packed files are unpacked.
/// Throws BadJob for a file that is no text, and Storage and Cancelled.
void addRowsOf(const JobResult &job, const OutputColumns &columns, TableWriter &table,
               const Cancellation &cancellation);

} // namespace shufflescope
