#include "app/scene/moment.h"

#include <algorithm>

namespace shufflescope {
namespace {

bool isBesideSpill(const Trace &trace, int step)
{
    const auto next = std::find_if(trace.steps.begin() + step, trace.steps.end(), [](const Step &later) {
        return later.phase > Phase::Buffer || later.kind() == StepKind::BufferFull;
    });
    return next != trace.steps.end() && next->phase == Phase::Spill;
}

Picture closeUpOf(const Trace &trace, int index)
{
    const Step &step = trace.steps[index];
    const StepKind kind = step.kind();
    if (kind == StepKind::JobEnd || kind == StepKind::ReducerEnd)
        return Picture::Result;
    if (kind == StepKind::MapStart || (step.map < 0 && step.reducer < 0))
        return Picture::Splits;
    switch (step.phase) {
    case Phase::Map:
        return isBesideSpill(trace, index) ? Picture::Ring : Picture::Map;
    case Phase::Partition:
        return isBesideSpill(trace, index) ? Picture::Ring : Picture::Partition;
    case Phase::Buffer:
    case Phase::Spill:
        return Picture::Ring;
    case Phase::Sort:
        return Picture::Sort;
    case Phase::Merge:
        return Picture::Merge;
    case Phase::Shuffle: {
        const bool isMerging = kind == StepKind::Failure ? trace.reducers[step.reducer].merge >= 0
                                                         : kind != StepKind::ShuffleStart && kind != StepKind::Fetch;
        return isMerging ? Picture::Merge : Picture::Copy;
    }
    case Phase::Group:
        return Picture::Group;
    case Phase::Reduce:
        break;
    }
    return Picture::Reduce;
}

} // namespace

Frame Frame::closeUp(const Trace &trace, int step)
{
    return of(trace, step, closeUpOf(trace, step));
}

Moment Moment::hop() const
{
    if (hops <= 1 || progress >= 1)
        return *this;
    if (to.picture == Picture::Sort) {
        const Frame swapped{from.step, Picture::Sort, from.tick + 1};
        return progress < 0.5 ? Moment{from, swapped, 2 * progress} : Moment{swapped, to, 2 * progress - 1};
    }
    // Coming from another picture, the first move only changes the picture.
    const int changes = from.picture == to.picture ? 0 : 1;
    const auto frameAfter = [&](int moves) {
        const qint64 ticks = qint64{to.tick - from.tick} * (moves - changes) / (hops - changes);
        return moves == 0 ? from : Frame{to.step, to.picture, from.tick + static_cast<int>(ticks)};
    };
    const int done = static_cast<int>(progress * hops);
    return {frameAfter(done), frameAfter(done + 1), progress * hops - done};
}

int Moment::spokenStep(const Trace &trace) const
{
    if (hops > 1 && to.picture == Picture::Sort && progress < 0.5)
        return from.step;
    return to.step == from.step + 1 && trace.steps[from.step].swaps() && progress < swapShare ? from.step : to.step;
}

} // namespace shufflescope
