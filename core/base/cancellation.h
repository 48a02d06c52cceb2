#pragma once

#include "core/base/error.h"

#include <atomic>
#include <memory>

namespace shufflescope {

/// A request to stop long work. Copies share one flag, which any thread or a signal handler may set.
class Cancellation {
public:
    void request() const { m_flag->store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool isRequested() const { return m_flag->load(std::memory_order_relaxed); }

    void throwIfRequested() const
    {
        if (isRequested())
            throw Error(Error::Kind::Cancelled, Message("Error", "The work was cancelled."));
    }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

} // namespace shufflescope
