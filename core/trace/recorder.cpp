// The recorder's bookkeeping, and the start and end of a job.

#include "core/trace/recorder.h"

#include "core/base/literals.h"
#include "core/storage/part_folder.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Few records can still make a huge trace: through long lines, much printing, or many tasks.
constexpr qint64 traceBudgetBytes = 64 << 20;

} // namespace

Recorder::Recorder(Trace &trace, int recordLimit, qint64 spentBytes)
    : m_trace(trace), m_recordLimit(recordLimit), m_spent(spentBytes)
{
    addStep(StepKind::JobStart, Phase::Map, Grain::Phase);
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
    if (place == CodePlace::Reduce && m_grouping)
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
    TracedRecord &traced = m_trace.records.emplace_back(tracedRecord(record, m_code->describe(record)));
    traced.map = m_place.map;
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
        m_place = {};
        addStep(StepKind::JobEnd, m_trace.plan.reducers == 0 ? Phase::Map : Phase::Reduce, Grain::Phase);
    }
    Counters total;
    for (Step &step : m_trace.steps)
        step.counters = total += step.counters;
}

void Recorder::addFailure(const Error &failure)
{
    m_trace.failure = failure;
    m_trace.failedIn = failure.location.place.value_or(placeAtWork());
    const bool failsGrouping = m_reducing && m_asked;
    if (failsGrouping) {
        // The picture shows all grouping first, so it never comes to what reduce wrote.
        beginGrouping();
        output().lines.resize(m_writtenBeforeGrouping.first);
        output().aside.resize(m_writtenBeforeGrouping.second);
        m_grouping = false;
    } else if (m_grouping) {
        appendReduceSteps();
    }

    const Step last = m_trace.steps.back();
    Step &step = addStep(StepKind::Failure, last.phase, Grain::Phase);
    step.count = last.count;
    if (failsGrouping) {
        step.count = std::min(m_neighbourPairs + 1, static_cast<int>(stream().size()) - 1);
        step.a = stream()[std::max(0, step.count - 1)];
        step.b = stream()[step.count];
    } else if (m_reducing) {
        step.phase = Phase::Reduce;
        step.call = m_openCall;
        step.a = m_openCall >= 0 ? last.a : -1;
    } else if (step.merge >= 0) {
        step.phase = mergePhase();
        std::vector<RecordId> heads;
        for (int input = 0; input < std::ssize(m_heads); ++input) {
            if (headOf(input) >= 0)
                heads.push_back(headOf(input));
        }
        blameRecords(step, heads);
    } else if (step.spill >= 0 && last.phase > Phase::Buffer) {
        if (step.segment >= 0) {
            step.phase = Phase::Spill;
            step.count =
                m_consumed - (m_openCall >= 0 ? static_cast<int>(m_trace.calls[m_openCall].records.size()) : 0);
        }
        blameRecords(step, m_trace.spills[step.spill].sorted);
    } else if (step.segment >= 0) {
        step.phase = Phase::Merge;
    } else if (!inReducer()) {
        step.phase = m_inFlight >= 0 ? Phase::Partition : Phase::Map;
        step.a = m_inFlight;
        step.count = step.spill >= 0 ? static_cast<int>(m_trace.spills[step.spill].arrivals.size()) : 0;
    }
}

void Recorder::blameRecords(Step &step, const std::vector<RecordId> &candidates) const
{
    const auto withKey = [&](const std::string &key, RecordId other) {
        const auto found = std::ranges::find_if(
            candidates, [&](RecordId id) { return id != other && m_trace.records[id].key == key; });
        return found == candidates.end() ? -1 : *found;
    };
    if (m_asked) {
        step.a = withKey(m_asked->first, -1);
        step.b = withKey(m_asked->second, step.a);
    } else if (m_openCall >= 0) {
        const TracedCall &call = m_trace.calls[m_openCall];
        step.a = call.records.empty() ? stream()[call.offset] : call.records.back();
    }
}

} // namespace shufflescope
