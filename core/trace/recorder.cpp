// The recorder's bookkeeping, and the start and end of a job.

#include "core/trace/recorder.h"

#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Few records can still make a huge trace: through long lines, much printing, or many tasks.
constexpr qint64 traceBudgetBytes = 64 << 20;

/// A failing comparator reports its keys as text, so the records are found again by that text.
RecordId findByKey(const Trace &trace, const std::vector<RecordId> &candidates, const QString &key, RecordId other)
{
    const auto found = std::find_if(candidates.begin(), candidates.end(),
                                    [&](RecordId id) { return id != other && keyText(trace, id) == key; });
    return found == candidates.end() ? -1 : *found;
}

} // namespace

Recorder::Recorder(Trace &trace, int recordLimit) : m_trace(trace), m_recordLimit(recordLimit)
{
    m_trace.reducers.resize(trace.job.partition.reducers);
    addStep(StepKind::JobStart, Phase::Map, Grain::Phase);
}

void Recorder::jobStarted(JobCode &code)
{
    m_trace.notes = code.outline().notes;
    m_trace.splitPoints = code.outline().splitPoints;
    for (const Split &split : code.plan().splits)
        m_trace.maps.push_back({split});
}

void Recorder::printed(CodePlace place, const QString &line)
{
    spend(qint64{sizeof(Step)} + 2 * line.size());
    if (place == CodePlace::Reduce)
        m_reduceConsole.push_back({place, line, std::max(0, static_cast<int>(m_reduceSteps.size()) - 1)});
    else
        m_trace.console.push_back({place, line, m_trace.lastStep()});
}

Step &Recorder::addStep(StepKind kind, Phase phase, Grain grain)
{
    spend(sizeof(Step));
    const bool waits = m_grouping && phase == Phase::Reduce;
    Step &step = (waits ? m_reduceSteps : m_trace.steps).emplace_back(m_place);
    step.kind = kind;
    step.phase = phase;
    step.grain = grain;
    step.counters = std::exchange(m_pending, {});
    // Code prints before the engine reports what it returned, so those lines belong to this step.
    for (; !waits && m_consoleSettled < m_trace.console.size(); ++m_consoleSettled)
        m_trace.console[m_consoleSettled].step = m_trace.lastStep();
    return step;
}

RecordId Recorder::addRecord(RecordView record)
{
    spend(qint64{sizeof(TracedRecord)} + 3 * (std::ssize(record.key) + std::ssize(record.value)));
    m_trace.records.push_back({std::string(record.key), std::string(record.value),
                               fieldTexts(m_trace.job.key, record.key), fieldTexts(m_trace.job.value, record.value),
                               m_place.map});
    return static_cast<RecordId>(m_trace.records.size()) - 1;
}

void Recorder::spend(qint64 bytes)
{
    m_spent += bytes;
    if (m_spent > traceBudgetBytes) {
        throw TooLargeToAnimate{
            std::ssize(m_trace.lines) / 2,
            Message("Trace", "The animation would pass its limit of %1 MiB of memory. Many maps or spills with many "
                             "reducers, long lines and much printing all add to it.")
                .arg(traceBudgetBytes >> 20)};
    }
}

void Recorder::finish(const std::optional<Error> &failure)
{
    if (failure) {
        addFailure(*failure);
    } else {
        m_place = {};
        addStep(StepKind::JobEnd, Phase::Reduce, Grain::Phase);
    }
    Counters total;
    for (Step &step : m_trace.steps)
        step.counters = total += step.counters;
}

void Recorder::addFailure(const Error &failure)
{
    m_trace.failure = failure;
    const std::optional<CodePlace> place = failure.location.place;
    const bool comparing = place == CodePlace::Sort || place == CodePlace::Group;
    if (inReducer() && !m_grouping && m_trace.steps.back().kind == StepKind::MergeEnd)
        beginGrouping();
    if (m_grouping && !comparing) {
        appendReduceSteps();
    } else if (m_grouping) {
        m_trace.reducers[m_place.reducer].lines.clear();
        m_grouping = false;
    }

    const Step last = m_trace.steps.back();
    Step &step = addStep(StepKind::Failure, last.phase, Grain::Phase);
    step.count = last.count;
    std::vector<RecordId> candidates;
    if (last.phase <= Phase::Buffer) {
        step.phase = m_inFlight >= 0 ? Phase::Partition : Phase::Map;
        step.a = m_inFlight;
        step.count = step.spill >= 0 ? static_cast<int>(m_trace.spills[step.spill].arrivals.size()) : 0;
    } else if (last.phase == Phase::Group) {
        step.count = std::min(m_neighbourPairs + 1, static_cast<int>(stream().size()) - 1);
        step.a = stream()[std::max(0, step.count - 1)];
        step.b = stream()[step.count];
    } else if (last.phase == Phase::Reduce) {
        step.call = last.call;
        step.a = last.a;
    } else if (step.merge >= 0) {
        step.phase = mergePhase();
        for (int input = 0; input < std::ssize(m_heads); ++input) {
            if (headOf(input) >= 0)
                candidates.push_back(headOf(input));
        }
    } else if (step.spill >= 0) {
        if (step.segment >= 0) {
            step.phase = Phase::Spill;
            step.count =
                m_consumed - (m_openCall >= 0 ? static_cast<int>(m_trace.calls[m_openCall].records.size()) : 0);
        }
        candidates = m_trace.spills[step.spill].sorted;
    }

    if (comparing && failure.records.size() == 2 && !candidates.empty()) {
        step.a = findByKey(m_trace, candidates, failure.records[0], -1);
        step.b = findByKey(m_trace, candidates, failure.records[1], step.a);
    } else if (place == CodePlace::Combine && m_openCall >= 0) {
        const TracedCall &call = m_trace.calls[m_openCall];
        step.a = call.records.empty() ? stream()[call.offset] : call.records.back();
    }
}

} // namespace shufflescope
