#include "core/findings/project_findings.h"

#include "core/base/literals.h"

namespace shufflescope {

Findings findingsOf(const Project &project, const ProjectOptions &options)
{
    Findings findings;
    findings.job.project = project.spec();
    findings.isUnchecked = true;
    findings.notes.push_back(Message("Findings", "Only the cause of a failure is looked for."));
    const ProjectResult result = project.run({.cancellation = options.cancellation, .askForPath = options.askForPath});
    findings.inputNotes = result.notes;
    findings.failure = result.firstFailure();
    if (findings.failure && findings.failure->javaException.contains(u".<init>()"_s)) {
        findings.list.push_back({.kind = Finding::Kind::CannotBeConstructed,
                                 .evidence = findings.failure->message,
                                 .consequence = Message("Findings", "Hadoop makes its objects without arguments."),
                                 .mend = Message("Findings", "Add a constructor without arguments."),
                                 .records = {},
                                 .step = {},
                                 .source = findings.failure->location,
                                 .hadoopMessage = findings.failure->javaException});
    }
    return findings;
}

} // namespace shufflescope
