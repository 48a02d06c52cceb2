#pragma once

// In an IDE the driver and all tasks run in one JVM, and share their static fields. On a cluster each task has a JVM of
// its own. So the program is run again in that way, and its files are compared. That second run is spared if no static
// field ever holds anything but what its initialiser gave it.

#include "core/findings/findings.h"
#include "core/project/job_copy.h"

namespace shufflescope::java {
struct Field;
}

namespace shufflescope::checks {

class SharedStatics {
public:
    explicit SharedStatics(const Project &project) : m_project(project) {}

    /// Notes the fields that have changed so far. `job` is the one that is starting or ending.
    void look(ProjectJob &job);
    /// `shared` is the run that was looked at, and `options` were its options. The program must not have failed.
    void check(const ProjectResult &shared, const ProjectOptions &options, Findings &findings) const;

private:
    const Project &m_project;
    /// A hash of what each field holds after its class's initialiser.
    std::map<const java::Field *, size_t> m_initial;
    /// In the order in which they were first seen changed.
    std::vector<const java::Field *> m_changed;
};

} // namespace shufflescope::checks
