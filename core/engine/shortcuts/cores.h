#pragma once

#include <QtGlobal>

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <thread>

namespace shufflescope {

/// Work that runs on a thread of its own, and holds one of a run's Cores until it ends. The destructor waits for it.
class BackgroundThread {
public:
    BackgroundThread(std::atomic<int> &idleCores, std::function<void()> work);
    ~BackgroundThread();
    Q_DISABLE_COPY_MOVE(BackgroundThread)

    /// Throws what the work threw. Meanwhile the caller's core is free for others.
    void wait();

private:
    void join();

    std::atomic<int> &m_idleCores;
    std::exception_ptr m_failure;
    std::thread m_thread;
};

/// The cores that a run may use. Work is never queued: it goes to an idle core, or the caller does it.
/// If several pieces of work fail, the error that comes back is the one that a single thread would have met first.
class Cores {
public:
    /// The calling thread has one of them.
    explicit Cores(int count) : m_idle(count - 1) {}

    /// Null if no core is idle.
    [[nodiscard]] std::unique_ptr<BackgroundThread> tryStart(std::function<void()> work);
    /// For a caller that is about to wait for another thread, and so gives up its own core. Null if the system has no
    /// further thread.
    [[nodiscard]] std::unique_ptr<BackgroundThread> startBeforeWaiting(std::function<void()> work);

    /// Runs `first` on an idle core and `second` here. Returns false, having run neither, if no core is idle.
    bool tryBoth(std::function<void()> first, const std::function<void()> &second);

    /// Runs the tasks 0 to `count` - 1, in order, on up to `workers` cores. After a failure no further one starts.
    /// `newWorker` gives what runs the tasks of one core, so that they can share its buffers.
    void runTasks(int count, int workers, const std::function<std::function<void(int task)>()> &newWorker);

private:
    std::unique_ptr<BackgroundThread> startOnTakenCore(std::function<void()> work);

    std::atomic<int> m_idle;
};

} // namespace shufflescope
