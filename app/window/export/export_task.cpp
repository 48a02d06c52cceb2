#include "app/window/export/export_task.h"

#include <QtConcurrentRun>

namespace shufflescope {

ExportTask::ExportTask(QObject *parent) : QObject(parent)
{
    // The job's Java may nest deeply, and some systems give a thread little stack.
    constexpr uint stackBytes = 8 << 20;
    m_pool.setStackSize(stackBytes);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &ExportTask::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_running = false;
        emit finished(m_watcher.result());
    });
}

ExportTask::~ExportTask()
{
    cancel();
    m_pool.waitForDone();
}

void ExportTask::start(Work work)
{
    m_running = true;
    m_cancellation = {};
    auto run = [work = std::move(work), cancellation = m_cancellation](QPromise<Outcome> &promise) {
        promise.setProgressRange(0, progressSteps);
        Outcome outcome;
        try {
            outcome.notes =
                work(cancellation, [&](double done) { promise.setProgressValue(qRound(done * progressSteps)); });
        } catch (const Error &error) {
            outcome.error = error;
        } catch (const std::bad_alloc &) {
            outcome.error = Error(Error::Kind::Storage, Message("ExportDialog", "There is not enough memory."));
        }
        promise.addResult(std::move(outcome));
    };
    m_watcher.setFuture(QtConcurrent::run(&m_pool, std::move(run)));
}

} // namespace shufflescope
