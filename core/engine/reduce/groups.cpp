#include "core/engine/reduce/groups.h"

namespace shufflescope {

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
        const Verdict verdict = m_order.judge(current().key, m_ahead.record().key);
        m_observer->neighboursCompared(verdict);
        m_aheadIsInGroup = verdict.result == 0;
    } else {
        m_aheadIsInGroup = m_order.compare(current().key, m_ahead.record().key) == 0;
    }
}

} // namespace shufflescope
