#pragma once

#include "core/trace/trace.h"

#include <QSet>

#include <map>
#include <memory>

namespace shufflescope {

/// One item on the way back from a line of output to the input.
struct Cause {
    enum class Kind {
        OutputLine,
        ReduceCall,
        CombinerCall,
        Record,
        InputLine,
        /// Some of a long list.
        Range,
        /// What cannot be known, with all that may have played a part as its causes.
        Doubt,
    };

    Kind kind = Kind::Doubt;
    Message title = {};
    /// The user's own text: the line, or the record's fields.
    QString text = {};
    /// Where the picture shows it. The step is -1 if it does not.
    int job = 0;
    int step = -1;
    /// For a record, a call or an input line, its index in that job's trace.
    int index = -1;
    /// For a reduce call, the step at which it wrote the line in question; -1 if that came after the call.
    int writtenAt = -1;
    /// It is, or holds, the record that a call which writes as it loops had just read.
    bool isLatest = false;
    /// Of a Range, a Doubt and an OutputLine.
    std::vector<Cause> within = {};
};

/// Answers "Why is this here?" from the traces of a program's jobs. It follows records, and so does not see what the
/// code carries from call to call in its own fields. Each level is worked out when it is asked for.
class Provenance {
public:
    /// A list that is longer is given in ranges of so many.
    static constexpr int longestList = 50;

    /// In the order in which they ran. One that was not recorded is null.
    explicit Provenance(std::vector<std::shared_ptr<const Trace>> jobs) : m_jobs(std::move(jobs)) {}

    [[nodiscard]] const std::shared_ptr<const Trace> &trace(int job) const { return m_jobs.at(job); }
    /// Of one of that job's own lines. `file` is as outputFilesOf names it.
    Cause outputLine(int job, const QString &file, const TracedOutputLine &line);
    std::vector<Cause> causesOf(const Cause &cause);

private:
    /// The first step of each; -1 if it has none.
    struct Steps {
        std::vector<int> ofLine;
        std::vector<int> ofRecord;
        std::vector<int> ofReading;
        std::vector<int> ofCall;
        /// The calls that wrote at more than one step.
        QSet<int> writingInLoop;
    };

    const Steps &stepsOf(int job);
    Cause writtenLine(int job, const TracedOutputLine &line, const Message &title);
    Cause writerOf(int job, const TracedOutputLine &line);
    Cause call(int job, int index, int writtenAt = -1);
    Cause record(int job, RecordId id);
    Cause inputLine(int job, int index);
    Cause outsideReduce(int job, int step);
    Cause outsideMap(int job, int step);
    Cause outsideCombine(int job, int step);
    std::vector<Cause> recordsOf(const Cause &call);
    std::vector<Cause> writersOf(const Cause &line);

    std::vector<std::shared_ptr<const Trace>> m_jobs;
    std::map<int, Steps> m_steps;
};

} // namespace shufflescope
