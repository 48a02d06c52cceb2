#pragma once

#include "core/marking/given_data.h"

namespace shufflescope::marking {

/// A path at which a program has looked in vain.
struct WantedPath {
    /// As the program spells it.
    QString path;
    bool isInput = false;
    /// A job had already run.
    bool isLate = false;
};

struct PlacedData {
    std::vector<BoundPath> files;
    /// In how many ways the paths whose names say nothing could be given their files.
    int arrangements = 1;
};

/// Gives each path the file or folder of its name or, failing that, one that plays the same part.
/// `arrangement` counts from 0.
PlacedData placeData(const GivenData &data, const std::vector<WantedPath> &wanted, int arrangement);

} // namespace shufflescope::marking
