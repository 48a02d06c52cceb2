#pragma once

#include <QtGlobal>

namespace shufflescope {

constexpr int maxReducers = 1000;
constexpr qint64 defaultBufferBytes = 104857600;

struct ShuffleSpec {
    qint64 bufferBytes = defaultBufferBytes;
    double spillPercent = 0.8;
    int mergeFactor = 10;

    [[nodiscard]] qint64 softLimit() const
    {
        return static_cast<qint64>(static_cast<double>(bufferBytes) * spillPercent);
    }
    bool operator==(const ShuffleSpec &) const = default;
};

} // namespace shufflescope
