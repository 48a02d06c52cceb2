#pragma once

#include "core/engine/run.h"

namespace shufflescope {

/// Counts what a task writes, and passes it on to the task's part and to the observer, each of which may be null.
class CountedOutput final : public TaskOutput {
public:
    CountedOutput(std::unique_ptr<PartWriter> part, Observer *observer) : m_part(std::move(part)), m_observer(observer)
    {
    }

    [[nodiscard]] bool wantsLines() const override { return m_part || m_observer; }

    void writeLine(const OutputLine &line) override
    {
        ++m_records;
        if (m_observer)
            m_observer->lineWritten(line);
        if (m_part)
            m_part->writeLine(line);
    }

    void countRecord() override
    {
        ++m_records;
        if (m_observer)
            m_observer->outputCounted();
    }

    void writeAside(const QString &file, const OutputLine &line) override
    {
        if (m_observer)
            m_observer->lineWrittenAside(file, line);
    }

    [[nodiscard]] bool wantsCode() const override { return m_observer != nullptr; }

    void showCode(const CodePoint &point) override
    {
        if (m_observer)
            m_observer->codeReached(point);
    }

    /// Closes the part, and returns the number of records.
    qint64 finish()
    {
        if (m_part)
            m_part->finish();
        return m_records;
    }

private:
    std::unique_ptr<PartWriter> m_part;
    Observer *m_observer;
    qint64 m_records = 0;
};

} // namespace shufflescope
