#include "core/engine/reduce/groups.h"

#include <bit>
#include <numeric>

namespace shufflescope {

bool Groups::nextGroup()
{
    if (m_current == nullptr)
        m_hasAhead = m_ahead.advance();
    while (hasNext())
        take(true);
    finish();
    if (!m_hasAhead)
        return false;
    moveOn();
    m_taken = 0;
    m_isOpen = true;
    if (m_observer)
        m_observer->callStarted();
    return true;
}

void Groups::finish()
{
    if (!m_isOpen)
        return;
    if (m_taken == 0)
        take(true);
    m_isOpen = false;
    m_records += m_taken;
    ++m_groupsBySize[std::bit_width(static_cast<quint64>(m_taken)) - 1];
    if (m_observer)
        m_observer->callEnded();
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
    if (!m_hasAhead) {
        m_aheadIsInGroup = false;
    } else if (m_observer) {
        const Verdict verdict = m_observer->ask(m_order, current().key, m_ahead.record().key);
        m_observer->neighboursCompared(verdict);
        m_aheadIsInGroup = verdict.result == 0;
    } else {
        m_aheadIsInGroup = m_order.compare(current().key, m_ahead.record().key) == 0;
    }
}

} // namespace shufflescope
