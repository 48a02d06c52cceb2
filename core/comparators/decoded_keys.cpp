#include "core/comparators/decoded_keys.h"

#include "core/java/model/class_table.h"
#include "core/java/runtime/state.h"

#include <algorithm>
#include <limits>

namespace shufflescope {
namespace {

/// A larger table is slower, since it no longer fits into the processor's cache.
constexpr int mostRowBits = 12;

} // namespace

DecodedKeys::DecodedKeys(java::Machine &machine, size_t fieldsPerKey)
    : m_machine(machine), m_fieldsPerKey(fieldsPerKey), m_array(machine, nullptr)
{
}

/// The table starts with 16 rows, since most jobs are small. It becomes 16 times as large, and is emptied, when it has
/// missed as many keys as it would then hold.
void DecodedKeys::grow()
{
    m_rowBits = std::min(m_rowBits + 4, mostRowBits);
    const qsizetype rows = qsizetype{1} << m_rowBits;
    m_missesUntilGrowth = m_rowBits < mostRowBits ? 16 * rows : std::numeric_limits<std::int64_t>::max();
    m_keys.assign(rows, {});
    java::Machine::State &state = m_machine.state();
    m_array.set(
        state.newArray(state.classes.arrayOf(state.classes.object()), rows * static_cast<qsizetype>(m_fieldsPerKey)));
    m_fields = m_array.get()->elements<java::Object *>().data();
}

} // namespace shufflescope
