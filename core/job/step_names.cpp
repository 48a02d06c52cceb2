#include "core/job/step_names.h"

#include "core/base/literals.h"

namespace shufflescope {

QStringList stepNames()
{
    return u"start map-start emit emit-nothing place store buffer-full sort-start sort-compare sort-swap sort-end "
           "spill-write spill-combine spill-end merge-start merge-compare merge-take merge-combine merge-end map-end "
           "shuffle-start fetch group-start group-compare group-end call-start value-read call-end reducer-end end "
           "failure map-write write-outside-call"_s.split(u' ');
}

} // namespace shufflescope
