#pragma once

#include <QtGlobal>

namespace shufflescope {

constexpr int maxReducers = 1000;
constexpr qint64 defaultBufferBytes = 104857600;

/// Hadoop's mapreduce.task.io.sort.mb, mapreduce.map.sort.spill.percent and mapreduce.task.io.sort.factor.
struct ShuffleSpec {
    qint64 bufferBytes = defaultBufferBytes;
    double spillPercent = 0.8;
    int mergeFactor = 10;

    /// Hadoop's buffer has at least 1 MiB. A smaller one is for teaching: see map/ring_layout.h.
    [[nodiscard]] bool hasRealSize() const { return bufferBytes >= 1 << 20; }
    [[nodiscard]] qint64 softLimit() const
    {
        // Hadoop multiplies floats, which is some bytes off for a large buffer.
        if (hasRealSize())
            return static_cast<qint64>(static_cast<float>(bufferBytes) * static_cast<float>(spillPercent));
        return static_cast<qint64>(static_cast<double>(bufferBytes) * spillPercent);
    }
    bool operator==(const ShuffleSpec &) const = default;
};

} // namespace shufflescope
