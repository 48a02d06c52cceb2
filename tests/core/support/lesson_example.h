#pragma once

#include <QByteArray>

namespace shufflescope::test {

/// The example lesson that docs/lessons.md prints.
QByteArray documentedLesson();

} // namespace shufflescope::test
