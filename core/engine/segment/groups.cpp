#include "core/engine/segment/groups.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace shufflescope {

bool Groups::nextGroup()
{
    if (m_current == nullptr)
        m_hasAhead = m_ahead.advance();
    while (hasNext())
        next();
    endGroup();
    if (!m_hasAhead)
        return false;
    moveOn();
    m_taken = 0;
    m_isInGroup = true;
    return true;
}

void Groups::endGroup()
{
    if (!m_isInGroup)
        return;
    // The first record was read with the key, so it counts even if the code never asked for it.
    m_taken = std::max<qint64>(m_taken, 1);
    m_isInGroup = false;
    m_records += m_taken;
    ++m_groupsBySize[std::bit_width(static_cast<quint64>(m_taken)) - 1];
}

qint64 Groups::groupCount() const
{
    return std::reduce(m_groupsBySize.begin(), m_groupsBySize.end());
}

std::vector<qint64> Groups::groupsBySize() const
{
    std::vector<qint64> counts(m_groupsBySize.begin(), m_groupsBySize.end());
    while (!counts.empty() && counts.back() == 0)
        counts.pop_back();
    return counts;
}

void Groups::moveOn()
{
    m_current = m_ahead.stored().data();
    if (m_ahead.isAtBlockEnd()) {
        m_kept = m_ahead.stored();
        m_current = m_kept.data();
    }
    m_hasAhead = m_ahead.advance();
    m_aheadIsInGroup = m_hasAhead && m_order.compare(current().key, m_ahead.record().key) == 0;
}

} // namespace shufflescope
