#include "app/scene/overview/places.h"

#include <algorithm>
#include <numeric>

namespace shufflescope {

Place placeOf(const Step &step)
{
    const StepKind kind = step.kind();
    switch (step.phase) {
    case Phase::Map:
    case Phase::Partition:
        return kind == StepKind::MapStart ? Place::Split : kind == StepKind::MapEnd ? Place::Output : Place::MapCode;
    case Phase::Buffer:
    case Phase::Sort:
        return Place::Ring;
    case Phase::Spill:
        return Place::Spills;
    case Phase::Merge:
        return Place::MapOutput;
    case Phase::Shuffle:
        return kind == StepKind::ShuffleStart || kind == StepKind::Fetch ? Place::Copied : Place::Merged;
    case Phase::Group:
        return Place::Merged;
    case Phase::Reduce:
        break;
    }
    return kind == StepKind::ReducerEnd ? Place::Output : Place::ReduceCode;
}

Message nameOf(Place place)
{
    const ByPlace<Message> names = {{Message("Overview", "split"), Message("Overview", "map()"),
                                     Message("Overview", "ring buffer"), Message("Overview", "spills"),
                                     Message("Overview", "file.out"), Message("Overview", "network"),
                                     Message("Overview", "copied"), Message("Overview", "merged"),
                                     Message("Overview", "reduce()"), Message("Overview", "output")}};
    return names[place];
}

ByPlace<double> shareWidth(double room, const ByPlace<double> &least, const ByPlace<double> &readable,
                           const std::vector<Place> &wanted)
{
    ByPlace<double> widths = least;
    double spare = room - std::reduce(least.values.begin(), least.values.end());
    for (const Place place : wanted) {
        if (const double more = readable[place] - least[place]; more > 0 && more <= spare) {
            widths[place] += more;
            spare -= more;
        }
    }
    for (const Place place : wanted)
        widths[place] += spare / static_cast<double>(wanted.size());
    return widths;
}

} // namespace shufflescope
