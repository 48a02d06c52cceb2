#pragma once

#include "core/findings/findings.h"

#include <QObject>

class QTimer;

namespace shufflescope {

class Background;
class Workbench;
struct ProjectOutcome;

/// Looks for findings in each run of the window's job, off the UI thread.
class FindingsSearch : public QObject {
    Q_OBJECT

public:
    /// Failed: the check itself could not be done, as on a full disk. A note says why.
    enum class State { Working, Done, NoRun, Failed };

    explicit FindingsSearch(Workbench &workbench);

    [[nodiscard]] State state() const { return m_state; }
    /// Its list is empty unless the state is Done.
    [[nodiscard]] const Findings &findings() const { return m_findings; }

    /// Takes the player to a finding's job, and to its step if it has one. For a large job that means playing its first
    /// rows.
    void leadTo(const Finding &finding);
    /// Only the first of those.
    void showJobOf(const Finding &finding);
    /// Gives the job the partitioner that a finding offers, as one edit.
    void usePartitioner(const PartitionSpec &partition);
    /// Changes the project's Java as one edit, and shows the place. It does nothing if that Java has changed meanwhile.
    void applyFix(const Fix &fix);

signals:
    void changed();

private:
    void examine();
    void settle(State state, Findings findings = {});

    Workbench &m_workbench;
    Background *m_background;
    /// The findings of the run before stay for a moment, so that the panel does not flicker with each edit.
    QTimer *m_grace;
    State m_state = State::Working;
    Findings m_findings;
    int m_awaitedStep = -1;
    /// The run of a project that has been checked, or is being checked.
    const ProjectOutcome *m_examined = nullptr;
};

} // namespace shufflescope
