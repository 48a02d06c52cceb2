#pragma once

#include "core/base/error.h"

#include <QThreadPool>

#include <functional>

namespace shufflescope {

/// Threads on which a job's Java may be compiled and run.
class WorkerPool : public QThreadPool {
public:
    explicit WorkerPool(int threads, QObject *parent = nullptr);
};

/// Runs `work` and returns what went wrong, since an exception must not leave a thread of a pool.
std::optional<Error> failureOf(const std::function<void()> &work);

} // namespace shufflescope
