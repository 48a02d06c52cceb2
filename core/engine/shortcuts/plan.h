#pragma once

// The result of Hadoop's sort and merge depends only on what the comparator answers. So when nobody observes a run,
// the engine may find those answers in a cheaper way, at another time, or on another core. This folder holds those
// short cuts. None may change a byte, a counter, or the order in which the user's code prints and fails;
// tests/core/engine/short_cuts_test.cpp holds them to the plain code.
//
// Two facts decide what is allowed. A job is pure if none of its code prints or keeps anything (JobPlan::isPure).
// A sort order is inert if it runs no user code at all (KeyOrder::isInert). Only this plan asks about them.

#include "core/engine/run.h"

namespace shufflescope {

/// Which short cuts a run takes. Key prefixes are not listed, since every run without an observer uses them.
class ShortCutPlan {
public:
    /// What depends on the sort order, which a project knows only once a task has started.
    struct ForOrder {
        /// The order may be asked more often than Hadoop would ask it, or earlier, and by several threads at once.
        bool asksFreely;
        /// Idle cores take over ranges of a sort.
        bool sharesSorts;
        /// Another core spills a full buffer, while the map fills the next.
        bool spillsInBackground;
        /// That next buffer gets its memory beforehand. It may never be needed, so this is not for very large ones.
        bool preparesSecondBuffer;
        /// A map's last spill may go on while the next map runs, if its prefixes tell all.
        bool spillsAcrossMaps;
        /// A last merge feeds its reader directly, and writes no segment only to have it read back.
        bool streamsMerges;
    };

    ShortCutPlan(const JobPlan &job, const RunOptions &options);

    [[nodiscard]] ForOrder forOrder(const KeyOrder &sortOrder) const;

    int cores;
    int mapsAtOnce;
    int reducersAtOnce;

private:
    bool m_isPure;
    bool m_combines;
    bool m_hasLargeBuffers;
};

} // namespace shufflescope
