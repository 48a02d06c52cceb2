#include "core/rules/split_points.h"

#include "core/rules/range_points.h"

namespace shufflescope {

std::vector<std::string> splitPointsOf(const Job &job, const Cancellation &cancellation)
{
    const CompiledJob compiled(job);
    return chooseSplitPoints(compiled, *openInput(job.input, cancellation), cancellation);
}

} // namespace shufflescope
