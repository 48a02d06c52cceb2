#pragma once

#include "core/engine/job_code.h"
#include "core/snippets/program.h"

namespace shufflescope {

/// Stands between a reduce snippet and the engine, and shows the line that takes each value or writes.
class WatchedReduce final : public GroupReader, public LineSink {
public:
    WatchedReduce(const snippets::Machine &machine, GroupReader &group, TaskOutput &out)
        : m_machine(machine), m_group(group), m_out(out)
    {
    }

    [[nodiscard]] RecordView current() const override { return m_group.current(); }
    [[nodiscard]] bool hasNext() const override { return m_group.hasNext(); }

    RecordView next() override
    {
        m_out.showCode({m_machine.runningLine()});
        return m_group.next();
    }

    void writeLine(const OutputLine &line) override
    {
        m_out.showCode({m_machine.runningLine()});
        m_out.writeLine(line);
    }

private:
    const snippets::Machine &m_machine;
    GroupReader &m_group;
    TaskOutput &m_out;
};

} // namespace shufflescope
