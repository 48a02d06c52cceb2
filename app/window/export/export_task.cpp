#include "app/window/export/export_task.h"

#include <QtConcurrentRun>

namespace shufflescope {

ExportTask::ExportTask(QObject *parent) : QObject(parent)
{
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
        outcome.error = failureOf([&] {
            outcome.notes =
                work(cancellation, [&](double done) { promise.setProgressValue(qRound(done * progressSteps)); });
        });
        promise.addResult(std::move(outcome));
    };
    m_watcher.setFuture(QtConcurrent::run(static_cast<QThreadPool *>(&m_pool), std::move(run)));
}

} // namespace shufflescope
