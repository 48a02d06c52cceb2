#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// What the project is given, which is its driver, arguments and data, and what the driver configured for the job on
/// show.
QWidget *driverSummary(Workbench &workbench);

} // namespace shufflescope
