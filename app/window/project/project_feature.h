#pragma once

namespace shufflescope {

class Workbench;

/// Lets a project be opened, dropped or pasted, asks what its run leaves open, and runs it again when its files change.
/// Install it after any other filter for drops and pastes, so that it sees them first.
void installProjects(Workbench &workbench);

} // namespace shufflescope
