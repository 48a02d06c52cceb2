#pragma once

namespace shufflescope {

class Workbench;

/// Adds "Lessons" to the top bar and the glossary to Help, and starts the lesson of any job that is loaded with one.
void installLessons(Workbench &workbench);

} // namespace shufflescope
