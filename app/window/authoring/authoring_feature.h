#pragma once

class QString;

namespace shufflescope {

class Workbench;
struct UnsavedLesson;

/// Making assignments and lessons, and showing an assignment to the student who opens it.
void installAuthoring(Workbench &workbench);

/// Opens a lesson's file in the editor or, with no path, starts a lesson on the open job. Requires installAuthoring.
void editLesson(Workbench &workbench, const QString &path);
/// Opens the editor on a lesson from a recovery copy. False if the user keeps the one that is there. Throws BadJob.
bool restoreLesson(Workbench &workbench, const UnsavedLesson &lesson);

} // namespace shufflescope
