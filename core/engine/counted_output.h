#pragma once

#include "core/engine/run.h"

namespace shufflescope {

/// Counts what a task writes, and passes it on to the task's part. It is Hadoop's NewTrackingRecordWriter.
class CountedOutput : public TaskOutput {
public:
    /// With no part, the lines are discarded.
    explicit CountedOutput(std::unique_ptr<PartWriter> part = nullptr) : m_part(std::move(part)) {}

    [[nodiscard]] bool wantsLines() const override { return m_part != nullptr; }

    void writeLine(const OutputLine &line) override
    {
        ++m_records;
        if (m_part)
            m_part->writeLine(line);
    }

    void countRecord() override { ++m_records; }
    void writeAside(const QString & /*file*/, const OutputLine & /*line*/) override {}

    /// Closes the part, and returns the number of records.
    qint64 finish()
    {
        if (m_part)
            m_part->finish();
        return m_records;
    }

private:
    std::unique_ptr<PartWriter> m_part;
    qint64 m_records = 0;
};

/// The same, and an observer hears of it all.
class ObservedOutput final : public CountedOutput {
public:
    ObservedOutput(std::unique_ptr<PartWriter> part, Observer &observer)
        : CountedOutput(std::move(part)), m_observer(observer)
    {
    }

    [[nodiscard]] bool wantsLines() const override { return true; }
    [[nodiscard]] bool wantsCode() const override { return true; }

    void writeLine(const OutputLine &line) override
    {
        m_observer.lineWritten(line);
        CountedOutput::writeLine(line);
    }

    void countRecord() override
    {
        m_observer.outputCounted();
        CountedOutput::countRecord();
    }

    void writeAside(const QString &file, const OutputLine &line) override { m_observer.lineWrittenAside(file, line); }
    void showCode(const CodePoint &point) override { m_observer.codeReached(point); }

private:
    Observer &m_observer;
};

} // namespace shufflescope
