#pragma once

#include "core/job/job.h"

class QWidget;

namespace shufflescope {

class Workbench;

/// Asks where, and saves the open job with `assignment` as the teacher's file, and `copy` for students. False if the
/// user backed out or it failed, which they have then been told.
bool saveAssignment(Workbench &workbench, QWidget *dialog, const AssignmentSpec &assignment, const Job &copy);

/// Empty if the user chose none.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggested);

/// The folder of the file that was opened last, or else the user's home.
QString lastJobFolder();

} // namespace shufflescope
