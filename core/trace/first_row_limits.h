#pragma once

#include "core/trace/tracing.h"

#include <vector>

namespace shufflescope {

/// The numbers of rows with which a large job of a project is tried, in order, until it can be animated.
inline std::vector<qint64> firstRowLimits()
{
    std::vector<qint64> limits;
    for (qint64 rows = maxAnimatedRecords / 2; rows > 0; rows /= 3)
        limits.push_back(rows);
    return limits;
}

} // namespace shufflescope
