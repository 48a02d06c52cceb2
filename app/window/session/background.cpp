#include "app/window/session/background.h"

namespace shufflescope {

Background::Background(QObject *parent) : QObject(parent)
{
}

Background::~Background()
{
    cancel();
    m_pool.waitForDone();
}

void Background::start(Work work, std::function<void(const Error &)> failed)
{
    cancel();
    m_pool.start([this, work = std::move(work), failed = std::move(failed), cancellation = m_cancellation] {
        Delivery delivery;
        const std::optional<Error> error = failureOf([&] {
            cancellation.throwIfRequested();
            delivery = work(cancellation);
        });
        if (error)
            delivery = [failed, error] { failed(*error); };
        const auto unlessCancelled = [cancellation, delivery] {
            if (!cancellation.isRequested())
                delivery();
        };
        QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
    });
}

void Background::cancel()
{
    std::exchange(m_cancellation, {}).request();
}

} // namespace shufflescope
