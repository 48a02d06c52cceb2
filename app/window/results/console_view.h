#pragma once

class QWidget;

namespace shufflescope {

class Runner;
class Workbench;

/// What the job's code printed, each line beside its step. A click goes to that step.
QWidget *consoleView(Workbench &workbench);
int consoleLineCount(const Runner &runner);

} // namespace shufflescope
