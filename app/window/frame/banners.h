#pragma once

class QWidget;

namespace shufflescope {

class Banner;
class Recovery;
class Workbench;

/// Says what the picture is not: the job has an error, fails, is slow to run, or is shown only in its first rows.
Banner *runBanner(Workbench &workbench);

/// Offers the work that a killed window left behind, and warns while this window's work has no recovery copy.
QWidget *recoveryBanner(Workbench &workbench, Recovery &recovery);

} // namespace shufflescope
