#pragma once

#include "core/base/cancellation.h"

#include <QObject>
#include <QThreadPool>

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
    QThreadPool m_pool;
    Cancellation m_cancellation;
};

} // namespace shufflescope
