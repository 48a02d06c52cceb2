#include "core/engine/progress_meter.h"

#include <algorithm>

namespace shufflescope {

void ProgressMeter::startMaps(std::span<const Split> splits)
{
    for (const Split &split : splits)
        m_total += split.bytes;
    advance(Progress::Phase::Map, 0);
}

void ProgressMeter::startReducers(qint64 bytes)
{
    m_done = 0;
    m_total = bytes;
    advance(Progress::Phase::Reduce, 0);
}

void ProgressMeter::advance(Progress::Phase phase, qint64 bytes)
{
    if (!m_report)
        return;
    const std::scoped_lock lock(m_mutex);
    m_done += bytes;
    const double part = m_total > 0 ? std::min(1.0, static_cast<double>(m_done) / static_cast<double>(m_total)) : 0;
    m_report(phase == Progress::Phase::Reduce ? Progress{phase, 1, part} : Progress{phase, part, 0});
}

void ProgressMeter::finish()
{
    if (m_report)
        m_report({Progress::Phase::Reduce, 1, 1});
}

} // namespace shufflescope
