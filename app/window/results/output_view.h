#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// The job's whole result, following the player; for a large job, a page at a time.
QWidget *outputView(Workbench &workbench);

} // namespace shufflescope
