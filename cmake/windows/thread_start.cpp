// GCC 13's __gthr_win32_create, which is behind std::thread, reads the new thread's handle from a record that the
// thread frees when it ends. If the thread is quick, the handle is garbage and join() throws. The linker sends each
// call here, where no thread begins its work before that function has returned.

#include <memory>
#include <mutex>

namespace {

using ThreadFunction = void *(*)(void *);

struct Work {
    ThreadFunction function;
    void *argument;
    std::mutex whileCreating;
};

void *runOnceCreated(void *given)
{
    const std::unique_ptr<std::shared_ptr<Work>> work(static_cast<std::shared_ptr<Work> *>(given));
    (*work)->whileCreating.lock();
    (*work)->whileCreating.unlock();
    return (*work)->function((*work)->argument);
}

} // namespace

extern "C" int __real___gthr_win32_create(__gthread_t *thread, ThreadFunction function, void *argument);

extern "C" int __wrap___gthr_win32_create(__gthread_t *thread, ThreadFunction function, void *argument)
{
    const auto work = std::make_shared<Work>(function, argument);
    const std::scoped_lock lock(work->whileCreating);
    auto *threadsShare = new std::shared_ptr(work);
    const int error = __real___gthr_win32_create(thread, runOnceCreated, threadsShare);
    if (error != 0)
        delete threadsShare;
    return error;
}
