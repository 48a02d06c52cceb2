#pragma once

// Short ways to write the jobs that the tests of findings check.

#include "core/findings/findings.h"

#include <functional>

namespace shufflescope::test {

/// Parted by spaces.
QString idsOf(const Findings &findings);

/// A job on rows that are parted by semicolons here. `rest` goes on in the [map] table.
Job jobOf(const QString &rows, const QString &columns, const QString &rest);
QString rowsOf(int count, const std::function<QString(int)> &row);

/// Tables for `rest`. In the first the other key is `o`, and in the second the keys are `x` and `y`.
QString sortBy(const QString &body);
QString groupBy(const QString &body);
QString combining(const QString &combine, const QString &reduce, int bufferBytes = 100);

inline const QString pairColumns = "'a: int', 'b: int'";
inline const QString pairKey = "key = ['a: int', 'b: int']\n";
/// Leaves the sum of the values in `s`, and their number in `n`.
inline const QString sumAndCount = "double s = 0; int n = 0; for (DoubleWritable v : values) { s += v.get(); n++; } ";

} // namespace shufflescope::test
