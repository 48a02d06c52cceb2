// The recorder's bookkeeping, and the start and end of a job.

#include "core/trace/recorder.h"

#include "core/base/literals.h"
#include "core/storage/part_folder.h"
#include "core/trace/clock.h"
#include "core/trace/spill_overlap.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Few records can still make a huge trace: through long lines, much printing, or many tasks.
constexpr qint64 traceBudgetBytes = 64 << 20;

} // namespace

Recorder::Recorder(Trace &trace, int recordLimit, qint64 spentBytes)
    : m_trace(trace), m_recordLimit(recordLimit), m_spent(spentBytes)
{
    addStep(event::JobStart{}, Phase::Map, Grain::Phase);
}

void Recorder::jobStarted(JobCode &code)
{
    m_code = &code;
    m_trace.plan = code.plan();
    m_trace.outline = code.outline();
    for (const Split &split : m_trace.plan.splits) {
        spend(sizeof(TracedMap));
        inputFileNamed(split.file);
        TracedMap &map = m_trace.maps.emplace_back(TracedMap{split});
        if (m_trace.plan.reducers == 0)
            map.written.partName = partFileName(static_cast<int>(m_trace.maps.size()) - 1).replace(u"-r-"_s, u"-m-"_s);
    }
    m_trace.reducers.resize(m_trace.plan.reducers);
    for (int reducer = 0; reducer < m_trace.plan.reducers; ++reducer)
        m_trace.reducers[reducer].partName = partFileName(reducer);
}

int Recorder::inputFileNamed(const QString &file)
{
    if (const qsizetype known = m_trace.inputFiles.lastIndexOf(file); known >= 0)
        return static_cast<int>(known);
    m_trace.inputFiles += file;
    return static_cast<int>(m_trace.inputFiles.size()) - 1;
}

void Recorder::comparatorAsked(Bytes a, Bytes b)
{
    m_asked.emplace(a, b);
}

CodePlace Recorder::placeAtWork() const
{
    if (m_asked)
        return m_reducing && m_trace.outline.group.exists() ? CodePlace::Group : CodePlace::Sort;
    if (inReducer())
        return CodePlace::Reduce;
    if (m_combining)
        return CodePlace::Combine;
    return m_inFlight >= 0 && m_trace.records[m_inFlight].partition() < 0 ? CodePlace::Partition : CodePlace::Map;
}

void Recorder::printed(CodePlace place, const QString &line)
{
    spend(qint64{sizeof(Step)} + 2 * line.size());
    m_trace.console.push_back({place, line, m_trace.lastStep()});
    // reduce() prints after it has been given a value.
    if (place == CodePlace::Reduce && m_grouping)
        m_consoleSettled = m_trace.console.size();
}

void Recorder::addStep(const Event &event, Phase phase, Grain grain)
{
    spend(sizeof(Step));
    m_trace.steps.push_back({event, phase, grain, m_at.map, m_at.reducer, 0, std::exchange(m_pending, {})});
    const int step = m_trace.lastStep();
    if (m_at.map >= 0 || inReducer()) {
        Timeline &timeline = inReducer() ? m_trace.reducers[m_at.reducer].timeline : m_trace.maps[m_at.map].timeline;
        timeline = {timeline.end == 0 ? step : timeline.begin, step + 1};
    }
    // Other code prints before the engine reports what it returned, so those lines belong to this step.
    for (; m_consoleSettled < m_trace.console.size(); ++m_consoleSettled)
        m_trace.console[m_consoleSettled].step = step;
}

RecordId Recorder::addRecord(RecordView record)
{
    spend(qint64{sizeof(TracedRecord)} + 3 * (std::ssize(record.key) + std::ssize(record.value)));
    TracedRecord &traced = m_trace.records.emplace_back(tracedRecord(record, m_code->describe(record)));
    traced.map = m_at.map;
    // A bean may show far more than it stores.
    for (const QString &text : traced.keyFields + traced.valueFields)
        spend(qint64{sizeof(NamedField)} + 2 * text.size());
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
        m_at = {};
        addStep(event::JobEnd{}, m_trace.plan.reducers == 0 ? Phase::Map : Phase::Reduce, Grain::Phase);
    }
    overlapSpillsWithMaps(m_trace);
    const std::vector<int> ticks = layOnClock(m_trace);
    Counters total;
    for (int index = 0; index <= m_trace.lastStep(); ++index) {
        Step &step = m_trace.steps[index];
        step.tick = ticks[index];
        step.counters = total += step.counters;
    }
}

void Recorder::addFailure(const Error &error)
{
    m_trace.failure = error;
    m_trace.failedIn = error.location.place.value_or(placeAtWork());
    if (m_reducing && m_asked)
        beginGrouping();

    event::Failure failure{m_at.line};
    Phase phase = m_trace.steps.back().phase;
    if (m_reducing && m_asked) {
        phase = Phase::Group;
        const int second = std::min(m_neighbourPairs + 1, static_cast<int>(stream().size()) - 1);
        failure.record = stream()[std::max(0, second - 1)];
        failure.other = stream()[second];
    } else if (m_reducing) {
        phase = Phase::Reduce;
        failure.call = m_openCall;
        failure.record = m_openCall >= 0 ? m_trace.steps[m_at.callStep].record() : -1;
    } else if (m_at.merge >= 0) {
        phase = mergePhase();
        std::vector<RecordId> heads;
        for (int input = 0; input < std::ssize(m_heads); ++input) {
            if (headOf(input) >= 0)
                heads.push_back(headOf(input));
        }
        blameRecords(failure, heads);
    } else if (m_at.spill >= 0 && phase > Phase::Buffer) {
        phase = m_at.segment >= 0 ? Phase::Spill : phase;
        blameRecords(failure, m_trace.spills[m_at.spill].sorted);
    } else if (m_at.segment >= 0) {
        phase = Phase::Merge;
    } else if (!inReducer()) {
        phase = m_inFlight >= 0 ? Phase::Partition : Phase::Map;
        failure.record = m_inFlight;
    }
    addStep(failure, phase, Grain::Phase);
}

void Recorder::blameRecords(event::Failure &failure, const std::vector<RecordId> &candidates) const
{
    const auto withKey = [&](const std::string &key, RecordId other) {
        const auto found = std::ranges::find_if(
            candidates, [&](RecordId id) { return id != other && m_trace.records[id].key == key; });
        return found == candidates.end() ? -1 : *found;
    };
    if (m_asked) {
        failure.record = withKey(m_asked->first, -1);
        failure.other = withKey(m_asked->second, failure.record);
    } else if (m_openCall >= 0) {
        const TracedCall &call = m_trace.calls[m_openCall];
        failure.record = call.records.empty() ? stream()[call.offset] : call.records.back();
    }
}

} // namespace shufflescope
