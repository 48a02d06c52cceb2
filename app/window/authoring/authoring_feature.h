#pragma once

class QString;

namespace shufflescope {

class Workbench;

/// Making assignments and lessons, and showing an assignment to the student who opens it.
void installAuthoring(Workbench &workbench);

/// Opens a lesson's file in the editor or, with no path, starts a lesson on the open job. Requires installAuthoring.
void editLesson(Workbench &workbench, const QString &path);

} // namespace shufflescope
