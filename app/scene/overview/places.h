#pragma once

// The places that a record passes, which are the columns of the overview, and how wide each is.

#include "app/scene/drawing/canvas.h"

#include <array>

namespace shufflescope {

enum class Place { Split, MapCode, Ring, Spills, MapOutput, Network, Copied, Merged, ReduceCode, Output };

/// A value for each place.
template <typename Value> struct ByPlace {
    std::array<Value, static_cast<size_t>(Place::Output) + 1> values = {};

    Value &operator[](Place place) { return values.at(static_cast<size_t>(place)); }
    const Value &operator[](Place place) const { return values.at(static_cast<size_t>(place)); }
};

Place placeOf(const Step &step);
Message nameOf(Place place);

/// Shares out `room`. Each place gets its `least` width, then as many as possible their `readable` one, in the order of
/// `wanted`. The rest goes evenly to those in `wanted`.
ByPlace<double> shareWidth(double room, const ByPlace<double> &least, const ByPlace<double> &readable,
                           const std::vector<Place> &wanted);

} // namespace shufflescope
