#include "core/findings/project/stored_replay.h"

#include "core/base/literals.h"
#include "core/findings/held_records.h"

namespace shufflescope::checks {
namespace {

// The key of a stored record says what its value is.
constexpr Bytes keyOfCall = "k";
constexpr Bytes lineOfCall = "l";
constexpr Bytes closingLine = "c";

struct AllLines final : TaskOutput {
    explicit AllLines(LineSink &lines) : sink(lines) {}

    [[nodiscard]] bool wantsLines() const override { return true; }
    void countRecord() override {}
    void writeLine(const OutputLine &line) override { sink.writeLine(line); }
    void writeAside(const QString &, const OutputLine &line) override { sink.writeLine(line); }

    LineSink &sink;
};

class StoredReplay final : public ReduceReplay, private LineSink {
public:
    StoredReplay(const CheckedRun &run, JobCode &job, const ReducerInputs &inputs, int reducer, Variation variation)
        : m_run(run), m_job(job), m_inputs(inputs), m_reducer(reducer), m_variation(std::move(variation)),
          m_store(ReducerInputs::blockBytes, run.cancellation), m_writer(m_store, 0)
    {
    }

private:
    void runTask()
    {
        const auto stream = m_inputs.read(m_reducer);
        const auto order = m_run.newOrder(CodePlace::Group);
        Groups groups(*stream, *order);
        WatchedGroups watched(groups, [this](GroupReader &group, qint64 call) {
            m_writer.append(RecordView{keyOfCall, group.current().key});
            return m_variation.alter ? m_variation.alter(group, call) : nullptr;
        });
        JobChanges changes;
        if (m_variation.hasFreshObjects)
            changes.settings = {u"shufflescope.check.fresh-objects"_s, u"true"_s};
        const Override running(m_groups, &watched);
        m_taskFailure = javaFailureOf([&] { reduceOnCopy(m_job, changes, m_reducer, watched, *this); });
        m_stream = m_store.read(m_writer.finish());
        m_hasAhead = m_cursor.emplace(*m_stream).advance();
    }

    void writeLine(const OutputLine &line) override
    {
        m_writer.append(RecordView{m_groups->hasEnded() ? closingLine : lineOfCall, line.text});
    }

    bool makeCall(std::string &key, CallOutput &output) override
    {
        if (!m_stream)
            runTask();
        // What setup() wrote goes with the first call.
        takeLines(lineOfCall, output);
        const bool isCall = m_hasAhead && m_cursor->record().key == keyOfCall;
        if (isCall) {
            key = m_cursor->record().value;
            m_hasAhead = m_cursor->advance();
        }
        takeLines(isCall ? lineOfCall : closingLine, output);
        if (!m_hasAhead && m_taskFailure)
            throw Error(*m_taskFailure);
        return isCall;
    }

    void takeLines(Bytes kind, CallOutput &output)
    {
        for (; m_hasAhead && m_cursor->record().key == kind; m_hasAhead = m_cursor->advance())
            output.writeLine({m_cursor->record().value, {}});
    }

    const CheckedRun &m_run;
    JobCode &m_job;
    const ReducerInputs &m_inputs;
    int m_reducer;
    Variation m_variation;
    SegmentStore m_store;
    SegmentWriter m_writer;
    const WatchedGroups *m_groups = nullptr;
    std::optional<Error> m_taskFailure;
    std::unique_ptr<RecordStream> m_stream;
    std::optional<RecordCursor> m_cursor;
    bool m_hasAhead = false;
};

} // namespace

void reduceOnCopy(JobCode &job, const JobChanges &changes, int reducer, GroupStream &groups, LineSink &out)
{
    AllLines lines(out);
    JobCopy(job, changes).run([&](ProjectJob &copy) {
        copy.newTask({TaskName::Kind::Reduce, reducer})->reduce(groups, lines);
    });
}

std::unique_ptr<ReduceReplay> storedReplay(const CheckedRun &run, JobCode &job, const ReducerInputs &inputs,
                                           int reducer, Variation variation)
{
    return std::make_unique<StoredReplay>(run, job, inputs, reducer, std::move(variation));
}

} // namespace shufflescope::checks
