#include "core/engine/cores.h"

#include <map>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace shufflescope {

Helper::Helper(std::atomic<int> &idleCores, std::function<void()> work)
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

Helper::~Helper()
{
    join();
}

void Helper::wait()
{
    join();
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Helper::join()
{
    if (!m_thread.joinable())
        return;
    ++m_idleCores;
    m_thread.join();
    --m_idleCores;
}

std::unique_ptr<Helper> Cores::tryStart(std::function<void()> work)
{
    int idle = m_idle;
    if (idle <= 0 || !m_idle.compare_exchange_strong(idle, idle - 1))
        return nullptr;
    try {
        return std::make_unique<Helper>(m_idle, std::move(work));
    } catch (const std::system_error &) {
        // The system gives no further thread, so this core stays out of use.
        return nullptr;
    }
}

bool Cores::tryBoth(std::function<void()> first, const std::function<void()> &second)
{
    const auto helper = tryStart(std::move(first));
    if (!helper)
        return false;
    try {
        second();
    } catch (...) {
        helper->wait();
        throw;
    }
    helper->wait();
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

    std::vector<std::unique_ptr<Helper>> helpers;
    for (int i = 1; i < std::min(workers, count); ++i) {
        if (auto helper = tryStart(work))
            helpers.push_back(std::move(helper));
    }
    work();
    for (const auto &helper : helpers)
        helper->wait();
    if (!failures.empty())
        std::rethrow_exception(failures.begin()->second);
}

} // namespace shufflescope
