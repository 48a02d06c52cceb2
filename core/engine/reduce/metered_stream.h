#pragma once

#include "core/engine/run_context.h"

namespace shufflescope {

/// Passes a reducer's input on, block by block, and meanwhile reports progress and notices a cancellation.
/// Hadoop's ReduceTask wraps its RawKeyValueIterator in the same way.
class MeteredStream final : public RecordStream {
public:
    MeteredStream(RecordStream &source, RunContext &run) : m_source(source), m_run(run) {}

    Bytes nextBlock() override
    {
        m_run.cancellation.throwIfRequested();
        m_hasFailed = true;
        const Bytes block = m_source.nextBlock();
        m_hasFailed = false;
        m_run.progress.advance(Progress::Phase::Reduce, std::ssize(block));
        return block;
    }

    /// The source has thrown.
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

private:
    RecordStream &m_source;
    RunContext &m_run;
    bool m_hasFailed = false;
};

} // namespace shufflescope
