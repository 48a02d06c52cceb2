#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// Walks along the jobs of a project.
QWidget *chainBar(Workbench &workbench);

} // namespace shufflescope
