#include "core/engine/shortcuts/cores.h"

#include <map>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace shufflescope {

BackgroundThread::BackgroundThread(std::atomic<int> &idleCores, std::function<void()> work)
    : m_idleCores(idleCores), m_thread([this, work = std::move(work)] {
          try {
              work();
          } catch (...) {
              m_failure = std::current_exception();
          }
          ++m_idleCores;
      })
{
}

BackgroundThread::~BackgroundThread()
{
    join();
}

void BackgroundThread::wait()
{
    join();
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void BackgroundThread::join()
{
    if (!m_thread.joinable())
        return;
    ++m_idleCores;
    m_thread.join();
    --m_idleCores;
}

std::unique_ptr<BackgroundThread> Cores::tryStart(std::function<void()> work)
{
    int idle = m_idle;
    if (idle <= 0 || !m_idle.compare_exchange_strong(idle, idle - 1))
        return nullptr;
    return startOnTakenCore(std::move(work));
}

std::unique_ptr<BackgroundThread> Cores::startBeforeWaiting(std::function<void()> work)
{
    --m_idle;
    return startOnTakenCore(std::move(work));
}

std::unique_ptr<BackgroundThread> Cores::startOnTakenCore(std::function<void()> work)
{
    try {
        return std::make_unique<BackgroundThread>(m_idle, std::move(work));
    } catch (const std::system_error &) {
        // The system gives no further thread, so this core stays out of use.
        return nullptr;
    }
}

bool Cores::tryBoth(std::function<void()> first, const std::function<void()> &second)
{
    const auto thread = tryStart(std::move(first));
    if (!thread)
        return false;
    try {
        second();
    } catch (...) {
        thread->wait();
        throw;
    }
    thread->wait();
    return true;
}

void Cores::runTasks(int count, int workers, const std::function<std::function<void(int task)>()> &newWorker)
{
    std::atomic<int> next = 0;
    std::mutex mutex;
    std::map<int, std::exception_ptr> failures;
    const auto work = [&] {
        const auto run = newWorker();
        for (int task = next++; task < count; task = next++) {
            try {
                run(task);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                failures.emplace(task, std::current_exception());
            }
        }
    };

    std::vector<std::unique_ptr<BackgroundThread>> threads;
    for (int i = 1; i < std::min(workers, count); ++i) {
        if (auto thread = tryStart(work))
            threads.push_back(std::move(thread));
    }
    work();
    for (const auto &thread : threads)
        thread->wait();
    if (!failures.empty())
        std::rethrow_exception(failures.begin()->second);
}

} // namespace shufflescope
