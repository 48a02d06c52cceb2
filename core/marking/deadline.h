#pragma once

#include "core/base/cancellation.h"

#include <chrono>
#include <future>

namespace shufflescope::marking {

/// A cancellation that is requested when its time is up, or when another one is, for as long as this lives.
class Deadline {
public:
    Deadline(const Cancellation &outer, std::chrono::milliseconds limit)
        : m_watcher(std::async(std::launch::async, [outer, own = m_cancellation, ended = m_ended.get_future(),
                                                    end = std::chrono::steady_clock::now() + limit] {
              while (ended.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
                  if (outer.isRequested() || std::chrono::steady_clock::now() > end)
                      own.request();
              }
          }))
    {
    }
    ~Deadline() { m_ended.set_value(); }
    Q_DISABLE_COPY_MOVE(Deadline)

    [[nodiscard]] const Cancellation &cancellation() const { return m_cancellation; }

private:
    Cancellation m_cancellation;
    std::promise<void> m_ended;
    /// It is last, so that it is waited for before the others go.
    std::future<void> m_watcher;
};

} // namespace shufflescope::marking
