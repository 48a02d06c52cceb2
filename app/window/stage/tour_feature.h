#pragma once

namespace shufflescope {

class Workbench;

/// Adds the overview, the job map and the bookmarks to the View menu, gives the player the job's bookmarks, and lets
/// the tour of one job lead on to that of a project's next.
void installTour(Workbench &workbench);

} // namespace shufflescope
