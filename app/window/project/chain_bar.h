#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// Walks along the jobs of a project. It hides itself unless there are several.
QWidget *chainBar(Workbench &workbench);

} // namespace shufflescope
