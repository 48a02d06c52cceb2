#pragma once

#include <QStringList>

namespace shufflescope {

/// The kinds of step, as bookmarks and a lesson's stops name them, in the order of StepKind.
/// docs/lessons.md lists them.
QStringList stepNames();

} // namespace shufflescope
