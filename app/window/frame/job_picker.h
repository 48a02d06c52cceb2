#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// A list that names the present job and opens a sample in its place.
QWidget *jobPicker(Workbench &workbench);

} // namespace shufflescope
