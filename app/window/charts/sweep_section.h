#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// Spilled Records against the buffer's size or the merge factor, each bar from a real run of the job.
QWidget *sweepSection(Workbench &workbench);

} // namespace shufflescope
