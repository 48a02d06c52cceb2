#include "app/scene/scene.h"

#include <algorithm>

namespace shufflescope {

void sortByLayer(std::vector<Mark> &marks)
{
    // A card's marks stay together, so that no card's text shows through another. Its text goes over all its boxes,
    // also over one that is fading out.
    const auto order = [](const Mark &mark) {
        const bool travels = mark.traveller != -1;
        return std::tuple(mark.layer, travels ? mark.traveller : INT_MIN, travels && mark.kind == Mark::Kind::Text);
    };
    std::stable_sort(marks.begin(), marks.end(), [&](const Mark &a, const Mark &b) { return order(a) < order(b); });
}

} // namespace shufflescope
