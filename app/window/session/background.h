#pragma once

#include "app/window/session/worker_pool.h"
#include "core/base/cancellation.h"

#include <QObject>

#include <functional>

namespace shufflescope {

/// Does one piece of work at a time off the UI thread. Only the latest counts: starting one cancels the one before.
class Background : public QObject {
public:
    /// What to do with the result, on the UI thread.
    using Delivery = std::function<void()>;
    /// It must own what it reads.
    using Work = std::function<Delivery(const Cancellation &)>;

    explicit Background(QObject *parent);
    ~Background() override;

    /// If `work` throws an Error, `failed` gets it on the UI thread. Nothing is heard of work that was cancelled.
    void start(Work work, std::function<void(const Error &)> failed);
    void cancel();

private:
    WorkerPool m_pool{1};
    Cancellation m_cancellation;
};

} // namespace shufflescope
