#include "core/engine/shortcuts/plan.h"

#include <QThread>

#include <algorithm>

namespace shufflescope {
namespace {

// These keep the memory of a run the same on any number of cores.
constexpr qint64 bytesForAllBuffers = 3 * defaultBufferBytes;
constexpr int mostWritersAtOnce = 4;

} // namespace

ShortCutPlan::ShortCutPlan(const JobPlan &job, const RunOptions &options)
    : cores(options.threads > 0 ? options.threads : QThread::idealThreadCount()), mapsAtOnce(1), reducersAtOnce(1),
      m_isPure(job.isPure), m_combines(job.combines), m_hasLargeBuffers(job.shuffle.bufferBytes > defaultBufferBytes)
{
    if (!m_isPure)
        return;
    if (!options.result || options.result->takesPartsConcurrently())
        reducersAtOnce = mostWritersAtOnce;
    // The maps of a job without reducers have no buffers, and write the parts themselves.
    const qint64 most = job.reducers == 0 ? reducersAtOnce : bytesForAllBuffers / job.shuffle.bufferBytes;
    mapsAtOnce = static_cast<int>(std::clamp<qint64>(std::min<qint64>(most, std::ssize(job.splits)), 1, cores));
}

ShortCutPlan::ForOrder ShortCutPlan::forOrder(const KeyOrder &sortOrder) const
{
    const bool isInert = sortOrder.isInert();
    const bool spillsInBackground = m_isPure || (isInert && !m_combines);
    return {.asksFreely = isInert,
            .sharesSorts = m_isPure || isInert,
            .spillsInBackground = spillsInBackground,
            .preparesSecondBuffer = spillsInBackground && !m_hasLargeBuffers,
            .spillsAcrossMaps = !m_combines && mapsAtOnce == 1,
            .streamsMerges = m_isPure || isInert};
}

} // namespace shufflescope
