#pragma once

#include <QString>

namespace shufflescope {

/// The part of the input that one map task reads.
struct Split {
    /// Empty for the job's own text.
    QString file;
    qint64 bytes = 0;
};

} // namespace shufflescope
