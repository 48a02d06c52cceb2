#pragma once

#include "app/window/session/worker_pool.h"
#include "core/base/cancellation.h"

#include <QFutureWatcher>

#include <functional>

namespace shufflescope {

/// Does one export at a time off the UI thread. Signals are emitted on the UI thread.
class ExportTask : public QObject {
    Q_OBJECT

public:
    /// Reports its progress from 0 to 1 and returns its notes, or throws Error.
    using Work = std::function<std::vector<Message>(const Cancellation &, const std::function<void(double)> &)>;
    struct Outcome {
        std::vector<Message> notes;
        std::optional<Error> error = {};
    };
    static constexpr int progressSteps = 1000;

    explicit ExportTask(QObject *parent = nullptr);
    /// Cancels the work and waits until it has cleared up.
    ~ExportTask() override;

    [[nodiscard]] bool isRunning() const { return m_running; }
    void start(Work work);
    void cancel() const { m_cancellation.request(); }

signals:
    /// From 0 to progressSteps.
    void progressed(int steps);
    void finished(const shufflescope::ExportTask::Outcome &outcome);

private:
    /// Its own, so that a long export and the window's other work never queue behind each other.
    WorkerPool m_pool{1};
    QFutureWatcher<Outcome> m_watcher;
    Cancellation m_cancellation;
    bool m_running = false;
};

} // namespace shufflescope
