#pragma once

namespace shufflescope {

class Workbench;

/// Adds the actions that open a record's bytes and "Why is this here?".
void installInspection(Workbench &workbench);

/// For the record that a step of the job on show is about, or else the first.
void showBytesAt(Workbench &workbench, int step);
/// For the line that is chosen under Output, or else the one that the present step writes.
void explainChosenLine(Workbench &workbench);

} // namespace shufflescope
