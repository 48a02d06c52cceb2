#pragma once

#include <QString>

namespace shufflescope {

class Workbench;

/// Adds "Lessons" to the top bar and the glossary to Help, and starts the lesson of any job that is loaded with one.
void installLessons(Workbench &workbench);

/// Empty if no lesson is open.
QString pathOfOpenLesson(const Workbench &workbench);

} // namespace shufflescope
