#pragma once

// A map should not stand still while its buffer is sorted. So a full buffer goes to another core, and the map goes on
// in a second one. Hadoop's SpillThread does the same with the free part of its ring.

#include "core/engine/shortcuts/prefixed_buffer.h"

#include <mutex>

namespace shufflescope {

/// Buffers that no map is using. Threads may share it.
class SpareBuffers {
public:
    void add(std::unique_ptr<PrefixedBuffer> buffer);
    /// Null if there is none.
    std::unique_ptr<PrefixedBuffer> tryTake();

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<PrefixedBuffer>> m_buffers;
};

/// The buffers of the maps that run on one core, one after another, and the spill that is under way.
class SpillThread {
public:
    /// It must leave the buffer empty.
    using Work = std::function<void(PrefixedBuffer &full)>;

    /// At its end, `first` becomes a spare for the maps that are still running.
    SpillThread(std::unique_ptr<PrefixedBuffer> first, SpareBuffers &spares, Cores &cores);
    ~SpillThread();
    Q_DISABLE_COPY_MOVE(SpillThread)

    [[nodiscard]] PrefixedBuffer &filling() const { return *m_filling; }
    /// For a map that will soon spill. An idle core makes the second buffer ready, if there is one and it is new.
    void prepareSecondBuffer();
    /// Starts `work` on the buffer that was being filled, and puts an empty one in its place. It returns false, with
    /// no spill under way, if there is no core or no spare buffer for that. Throws what the spill before has thrown.
    bool tryStart(const Work &work);
    /// Waits until no spill is under way, and throws what it has thrown.
    void wait();

private:
    SpareBuffers &m_spares;
    Cores &m_cores;
    std::unique_ptr<PrefixedBuffer> m_filling;
    std::unique_ptr<PrefixedBuffer> m_spilling;
    std::unique_ptr<BackgroundThread> m_thread;
};

} // namespace shufflescope
