#pragma once

#include "core/debugger/task_follower.h"

#include <map>

namespace shufflescope::debugger {

/// Hears a replay of a traced job, and knows where in the trace it is. It throws Diverged at the first row, record,
/// verdict or line of output that differs from the trace.
class TraceFollower final : public TaskFollower {
public:
    explicit TraceFollower(const Trace &trace);

    void describe(Call &call) const override;
    [[nodiscard]] int stepFor(const Call &call) const override;
    void requireEnd() const override;

    void comparatorAsked(Bytes a, Bytes b) override;
    void lineWritten(const OutputLine &line) override;
    void lineWrittenAside(const QString & /*file*/, const OutputLine & /*line*/) override { wrote(); }
    void outputCounted() override { wrote(); }
    void mapStarted(int map) override;
    void rowRead(const ShownRow &row) override;
    void emitted(RecordView record) override;
    void placed(const Placement &placement) override;
    void rowsEnded() override;
    void slotsCompared(int a, int b, SortMove move, const Verdict &verdict) override;
    void recordWritten(RecordView record) override;
    void segmentEnded(qint64 bytes) override;
    void headsCompared(int inputA, int inputB, const Verdict &verdict) override;
    void reducerStarted(int reducer) override;
    void neighboursCompared(const Verdict &verdict) override;
    void callStarted() override;
    void valueTaken(RecordView record, bool skipped) override;
    void callEnded() override;

private:
    /// The next step of a kind. Steps of one kind lie in the trace in the order in which they happened.
    int take(StepKind kind);
    /// -1 if there is none.
    [[nodiscard]] int upcoming(StepKind kind) const;
    [[nodiscard]] int stepOfGroup(int group) const;
    [[nodiscard]] RecordId recordInGroup() const;
    void startTimeline(Timeline timeline);
    void takeVerdict(StepKind kind, const Verdict &verdict);
    /// Something went to a file.
    void wrote();

    const Trace &m_trace;
    std::map<StepKind, std::vector<int>> m_steps;
    std::map<StepKind, size_t> m_taken;
    std::map<int, int> m_stepOfRow;
    std::map<int, int> m_stepOfGroup;
    std::map<Bytes, RecordId> m_recordWithKey;

    int m_rows = 0;
    int m_row = -1;
    int m_groups = 0;
    int m_group = -1;
    /// The latest step of the task's own mapper or reducer.
    int m_step = -1;
    int m_taskEnd = -1;
    /// The records of the latest comparison, as far as their keys tell.
    std::pair<RecordId, RecordId> m_asked;
};

/// The records of a call of reduce() or the combiner. If the job failed in it, only those that it came to.
std::vector<RecordId> recordsOfGroup(const Trace &trace, int group);

} // namespace shufflescope::debugger
