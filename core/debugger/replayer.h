#pragma once

#include "core/base/cancellation.h"
#include "core/debugger/stepper.h"
#include "core/debugger/subject.h"

namespace shufflescope {
class Project;
namespace snippets {
struct JobSources;
}
} // namespace shufflescope

namespace shufflescope::debugger {

/// Runs the subject again from its start, as often as it is asked, and keeps only its compiled code.
class Replayer {
public:
    /// The subject must outlive it.
    explicit Replayer(const Subject &subject);
    ~Replayer();
    Q_DISABLE_COPY_MOVE(Replayer)

    /// The whole run. It must come first. Throws Error, also if the run is no longer the one that was traced.
    RunIndex index(const Cancellation &cancellation);
    /// Until the listener throws Enough.
    void replay(const Stepper::Listener &listener, const Cancellation &cancellation);

private:
    RunIndex run(const Stepper::Listener &listener, const Cancellation &cancellation);
    void runProject(Stepper &stepper, const Cancellation &cancellation);
    void runSnippets(Stepper &stepper, const Cancellation &cancellation) const;

    const Subject &m_subject;
    qint64 m_rowLimit = 0;
    qint64 m_callsSkipped = 0;
    std::unique_ptr<Project> m_project;
    std::unique_ptr<snippets::JobSources> m_snippets;
};

} // namespace shufflescope::debugger
