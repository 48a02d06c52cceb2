#pragma once

#include <algorithm>
#include <vector>

namespace shufflescope {

inline bool holds(const std::vector<int> &list, int item)
{
    return std::find(list.begin(), list.end(), item) != list.end();
}

} // namespace shufflescope
