#include "app/window/session/worker_pool.h"

namespace shufflescope {

WorkerPool::WorkerPool(int threads, QObject *parent) : QThreadPool(parent)
{
    setMaxThreadCount(threads);
    // The Java compiler recurses, and macOS gives a thread only 512 KiB.
    setStackSize(8 << 20);
}

std::optional<Error> failureOf(const std::function<void()> &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        return Error(Error::Kind::Storage, Message("Runner", "There is not enough memory. Try a smaller buffer."));
    }
}

} // namespace shufflescope
