#include "app/window/session/background.h"

namespace shufflescope {

Background::Background(QObject *parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
    // The Java compiler recurses, and macOS gives a thread only 512 KiB.
    m_pool.setStackSize(8 << 20);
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
        try {
            cancellation.throwIfRequested();
            delivery = work(cancellation);
        } catch (const Error &error) {
            delivery = [failed, error] { failed(error); };
        } catch (const std::bad_alloc &) {
            delivery = [failed] {
                failed({Error::Kind::Storage, Message("Background", "There is not enough memory.")});
            };
        }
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
