#pragma once

#include <QtGlobal>

#include <optional>

class QWidget;

namespace shufflescope {

class Runner;
class Workbench;

/// The sliders for maps, reducers, buffer and merge factor.
QWidget *jobSliders(Workbench &workbench);
/// The same as overrides of what a project's driver sets. One that is in force is marked, and a click removes it.
QWidget *projectSliders(Workbench &workbench);

/// What the last whole run read and emitted.
struct InputSize {
    qint64 rows = 0;
    qint64 maps = 0;
    qint64 records = 0;
    qint64 recordBytes = 0;
};
std::optional<InputSize> inputSizeOf(const Runner &runner);

} // namespace shufflescope
