#pragma once

#include <QStringList>

namespace shufflescope {

class Workbench;

/// Adds "Open data" to the top bar, and lets a table be dropped on the window or pasted into it.
void installData(Workbench &workbench);

/// Takes files and folders as what they are: a project, classes for the job, or data.
void openFiles(Workbench &workbench, const QStringList &paths);

/// Previews data files or folders, and makes a job of them.
void openData(Workbench &workbench, const QStringList &paths);
/// Shows the data of the present job, to change it or how it is read.
void editData(Workbench &workbench);
/// Lets the user pick the fields of the key and of the value.
void editFields(Workbench &workbench);

} // namespace shufflescope
