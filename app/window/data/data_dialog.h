#pragma once

#include "core/job/job.h"

namespace shufflescope {

class Workbench;
struct TypedTable;

enum class DataStart { Preview, Typing, Generating };

/// Previews some data and then makes a new job of it.
void openNewDataDialog(Workbench &workbench, const InputSpec &input, DataStart start = DataStart::Preview);

/// Previews the data of the present job, which keeps its other parts if they still fit the data afterwards.
void openJobDataDialog(Workbench &workbench, DataStart start = DataStart::Preview);

/// Brings the dialog back on a table that a killed window left behind.
void reopenDataDialog(Workbench &workbench, const TypedTable &table);

} // namespace shufflescope
