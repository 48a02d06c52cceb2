#pragma once

#include "core/base/cancellation.h"
#include "core/job/job.h"

#include <QWidget>

#include <functional>

class QLabel;
class QTableWidget;

namespace shufflescope {

class Background;

/// Runs a job on its first rows, off the UI thread, and shows the start of its result or what is wrong with it.
class FirstRowsRun : public QWidget {
public:
    enum class Sizing { AsGiven, ForAnimation };

    explicit FirstRowsRun(Sizing sizing);

    void setJob(const Job &job);
    /// Calls `take` with the job as it was run, once that is known. With ForAnimation, a small job has its splits and
    /// buffer chosen by then.
    void whenRun(std::function<void(const Job &)> take);

private:
    struct Outcome {
        Job job;
        std::vector<QStringList> lines = {};
        qint64 lineCount = 0;
        bool isPartial = false;
        std::optional<Error> error = {};
    };
    class Collector;

    static Outcome run(const Job &job, Sizing sizing, const Cancellation &cancellation);
    void finish(const Outcome &outcome);
    void showOutcome();

    Sizing m_sizing;
    Background *m_background;
    QLabel *m_remark;
    QLabel *m_problem;
    QTableWidget *m_table;
    std::optional<Outcome> m_outcome;
    bool m_busy = false;
    std::function<void(const Job &)> m_waiting;
};

} // namespace shufflescope
