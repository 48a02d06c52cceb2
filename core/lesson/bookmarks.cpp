#include "core/lesson/bookmarks.h"

#include "core/job/step_names.h"
#include "core/lesson/stops.h"

namespace shufflescope {

Bookmark bookmarkAt(const Trace &trace, int step)
{
    const Step &marked = trace.steps[step];
    const StepKind kind = step == trace.lastStep() ? StepKind::JobEnd : marked.kind();
    Bookmark bookmark{stepNames().at(static_cast<int>(kind)), marked.map, marked.reducer, 0, trace.placeInChain + 1};
    for (int index = 0; index <= step; ++index) {
        const bool isOfTask = trace.steps[index].map == marked.map && trace.steps[index].reducer == marked.reducer;
        bookmark.nth += isOfTask && isOfKind(trace, index, kind) ? 1 : 0;
    }
    return bookmark;
}

int stepOf(const Trace &trace, const Bookmark &bookmark)
{
    if (bookmark.job != trace.placeInChain + 1)
        return -1;
    return findStop(trace, {.kind = static_cast<StepKind>(stepNames().indexOf(bookmark.step)),
                            .map = bookmark.map,
                            .reducer = bookmark.reducer,
                            .nth = bookmark.nth});
}

} // namespace shufflescope
