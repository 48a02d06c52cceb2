#pragma once

#include "core/base/cancellation.h"

#include <atomic>
#include <chrono>
#include <future>

namespace shufflescope::marking {

/// A cancellation that is requested when its time is up, or when another one is, for as long as this lives.
class Deadline {
public:
    Deadline(const Cancellation &outer, std::chrono::milliseconds limit)
        : m_watcher(std::async(std::launch::async, [this, outer, limit, ended = m_ended.get_future()] {
              auto last = std::chrono::steady_clock::now();
              auto end = last + limit;
              while (ended.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
                  const auto now = std::chrono::steady_clock::now();
                  end += m_isPaused ? now - last : std::chrono::steady_clock::duration();
                  last = now;
                  if (outer.isRequested() || now > end)
                      m_cancellation.request();
              }
          }))
    {
    }
    ~Deadline() { m_ended.set_value(); }
    Q_DISABLE_COPY_MOVE(Deadline)

    [[nodiscard]] const Cancellation &cancellation() const { return m_cancellation; }
    /// While it is paused, time does not count.
    void setPaused(bool paused) { m_isPaused = paused; }

private:
    std::atomic<bool> m_isPaused = false;
    Cancellation m_cancellation;
    std::promise<void> m_ended;
    /// It is last, so that it is waited for before the others go.
    std::future<void> m_watcher;
};

} // namespace shufflescope::marking
