#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// Thrown through the engine when a run outgrows what can be animated.
struct TooLargeToAnimate {
    /// The rows whose records all fitted.
    qint64 wholeRows = 0;
    /// A sentence that names the limit.
    Message limit;
};

/// Turns the engine's events into a Trace. The engine knows records only as bytes and positions;
/// the recorder gives each an identity, and keeps it by repeating every move on its own lists.
class Recorder final : public Observer {
public:
    /// `spentBytes` is the memory that the traces of a project's earlier jobs took.
    Recorder(Trace &trace, int recordLimit, qint64 spentBytes = 0);

    [[nodiscard]] qint64 spentBytes() const { return m_spent; }
    /// The code that is running now, as far as the engine's events tell.
    [[nodiscard]] CodePlace placeAtWork() const;
    void printed(CodePlace place, const QString &line);

    /// Ends the trace, after the run has ended or failed.
    void finish(const std::optional<Error> &failure);

    void jobStarted(JobCode &code) override;
    void comparatorAsked(Bytes a, Bytes b) override;
    void codeReached(const CodePoint &point) override { m_codePoint = point; }

    void lineWritten(const OutputLine &line) override;
    void lineWrittenAside(const QString &file, const OutputLine &line) override;
    void outputCounted() override;

    void mapStarted(int map) override;
    void rowRead(const ShownRow &row) override;
    void emitted(RecordView record) override;
    void placed(const Placement &placement) override;
    void buffered(const RingPlace &place) override;
    void rowsEnded() override;
    void mapEnded() override;

    void spillStarted(SpillCause cause) override;
    void sortRangeStarted(int begin, int end) override;
    void slotsCompared(int a, int b, SortMove move, const Verdict &verdict) override;
    void slotsSwapped(int a, int b, SortMove move) override;
    void spillEnded() override;

    void segmentStarted(SegmentName name, int partition) override;
    void combinerStarted() override;
    void recordWritten(RecordView record) override;
    void segmentEnded(qint64 bytes) override;

    void mergeStarted(std::span<const SegmentName> inputs) override;
    void headsCompared(int inputA, int inputB, const Verdict &verdict) override;
    void headTaken(int input) override;
    void mergeEnded() override;

    void reducerStarted(int reducer) override;
    void segmentFetched(int map, qint64 bytes) override;
    void reduceCodeStarted() override;
    void reducerEnded() override;

    void neighboursCompared(const Verdict &verdict) override;
    void callStarted() override;
    void valueTaken(RecordView record, bool skipped) override;
    void callEnded() override;

private:
    /// Where the engine is at work.
    struct Position {
        int map = -1;
        int reducer = -1;
        int line = -1;
        int spill = -1;
        int segment = -1;
        int merge = -1;
        std::pair<int, int> sortRange = {};
        /// The last step that gave reduce() something.
        int callStep = -1;
    };

    /// Adds a step of the present task. Until finish(), a step's counters hold only what it adds.
    void addStep(const Event &event, Phase phase, Grain grain = Grain::Record);
    CodePoint takeCodePoint() { return std::exchange(m_codePoint, {}); }
    RecordId addRecord(RecordView record);
    void spend(qint64 bytes);
    int inputFileNamed(const QString &file);
    /// The step in which the code writes now, which is added unless it is one of a reduce call.
    int stepOfWriting();
    [[nodiscard]] TracedOutput &output();
    void addOutputLine(std::vector<TracedOutputLine> &lines, const OutputLine &line, const QString &file);
    void addCombined(RecordView record);
    void endRow();
    void countEmitted();
    void beginGrouping();
    void addFailure(const Error &error);
    void blameRecords(event::Failure &failure, const std::vector<RecordId> &candidates) const;
    [[nodiscard]] bool inReducer() const { return m_at.reducer >= 0; }
    [[nodiscard]] Phase mergePhase() const { return inReducer() ? Phase::Shuffle : Phase::Merge; }
    [[nodiscard]] int segmentNamed(SegmentName name, int partition) const;
    [[nodiscard]] RecordId headOf(int input) const;
    /// The sorted records that the present segment or reducer is fed.
    [[nodiscard]] const std::vector<RecordId> &stream() const;

    Trace &m_trace;
    JobCode *m_code = nullptr;
    int m_recordLimit;
    int m_emitted = 0;
    qint64 m_spent;

    Position m_at;
    CodePoint m_codePoint;
    /// Counted, and printed, since the last step.
    Counters m_pending;
    size_t m_consoleSettled = 0;

    /// The keys of a comparison that has no verdict yet.
    std::optional<std::pair<std::string, std::string>> m_asked;
    bool m_combining = false;
    bool m_reducing = false;
    bool m_grouping = false;

    /// Emitted but not yet in the buffer.
    RecordId m_inFlight = -1;
    /// The number of records that have left the stream.
    int m_consumed = 0;
    int m_openCall = -1;
    int m_callsInStream = 0;
    int m_neighbourPairs = 0;
    /// For each input of the present merge, the records taken.
    std::vector<int> m_heads;
};

} // namespace shufflescope
