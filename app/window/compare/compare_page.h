#pragma once

#include "core/trace/comparison.h"

#include <QFrame>

#include <array>
#include <memory>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QPushButton;

namespace shufflescope {

class Background;
class PairedOutput;
class Workbench;
struct JobOutcome;
struct ProjectOutcome;

/// A pinned run beside the present one. With nothing pinned, it pins the first run that it is shown.
class ComparePage : public QFrame {
    Q_OBJECT

public:
    explicit ComparePage(Workbench &workbench);

signals:
    void closeRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Run {
        Job job;
        Counters counters;
        /// Null for a large job.
        std::shared_ptr<const Trace> trace;
        std::shared_ptr<const ProjectOutcome> project = {};
        /// The job of `project` that is compared.
        const JobOutcome *outcome = nullptr;

        /// Of a project, its job of that number, or its last if it has fewer.
        [[nodiscard]] Run atJob(int number) const;
    };
    struct Outcome {
        std::array<Run, 2> runs;
        std::vector<JobChange> changes = {};
        std::optional<int> parting = {};
        std::vector<std::vector<LinePair>> parts = {};
    };

    QLayout *buildHeader();
    QWidget *buildRuns();
    QWidget *buildCounters();
    [[nodiscard]] std::optional<Run> presentRun() const;
    void compare();
    void swapRuns();
    void showOutcome();
    void showChanges();
    void showParting();
    void showCounters();
    void showOwnCounters();
    [[nodiscard]] QString outputSummary() const;

    Workbench &m_workbench;
    Background *m_background;
    std::optional<Run> m_pinned;
    std::optional<Outcome> m_outcome;

    QPushButton *m_pin = nullptr;
    QPushButton *m_swap = nullptr;
    QWidget *m_body = nullptr;
    QBoxLayout *m_columns = nullptr;
    QGridLayout *m_changes = nullptr;
    QGridLayout *m_counters = nullptr;
    QLabel *m_hint = nullptr;
    QLabel *m_partingHeading = nullptr;
    QPushButton *m_showStep = nullptr;
    std::array<QLabel *, 2> m_narrations{};
    QLabel *m_outputHeading = nullptr;
    PairedOutput *m_output = nullptr;
    std::vector<std::array<QLabel *, 3>> m_counterRows;
    std::vector<QLabel *> m_changeLabels;
    std::vector<QLabel *> m_ownCounterLabels;
};

} // namespace shufflescope
