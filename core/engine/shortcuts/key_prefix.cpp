#include "core/engine/shortcuts/key_prefix.h"

#include "core/engine/job_code.h"

namespace shufflescope {

KeyPrefix KeyOrder::prefixOf(Bytes /*key*/, const PrefixWriter &start) const
{
    return start.leftToComparator();
}

} // namespace shufflescope
