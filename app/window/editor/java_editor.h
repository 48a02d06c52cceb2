#pragma once

#include "core/base/error.h"

class QWidget;

namespace shufflescope {

class Workbench;

/// The editor for the Java of one place, as tall as its code. It edits the document itself and follows it, shows its
/// own errors, marks the line that returned, and opens a larger editor. Deleting all its text leaves the place
/// without Java. Its objectName is "sortEditor", "mapEditor" and so on.
QWidget *newJavaEditor(Workbench &workbench, CodePlace place, QWidget *parent = nullptr);

/// Gives the focus to what newJavaEditor made, with the cursor on `line` if that is above 0.
void focusJavaEditor(QWidget *editor, int line = 0);

} // namespace shufflescope
