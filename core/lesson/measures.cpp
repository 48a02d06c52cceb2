#include "core/lesson/measures.h"

#include "core/base/literals.h"
#include "core/lesson/stops.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"
#include "core/trace/task_state.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int factCount = static_cast<int>(StepFact::Outcome) + 1;

using Reading = std::optional<QString>;

Reading resultOf(const Step &step)
{
    if (!step.comparison())
        return {};
    const int result = step.comparison()->verdict.result;
    return result == 0 ? u"zero"_s : result < 0 ? u"negative"_s : u"positive"_s;
}

Reading recordsOf(const Trace &trace, int index)
{
    const Step &step = trace.steps[index];
    if (step.call() >= 0)
        return QString::number(trace.calls[step.call()].records.size());
    const TaskState state = stateAfter(trace, index);
    if (state.merging.merge >= 0 && step.kind() != StepKind::MapEnd)
        return QString::number(trace.merges[state.merging.merge].taken.size());
    if (step.map < 0 || step.phase == Phase::Merge)
        return {};
    // While one spill drains, map() is filling the next.
    const bool isAhead = state.draining.spill >= 0 && step.phase <= Phase::Buffer && !step.as<event::BufferFull>();
    const size_t number = state.spillsDone + (isAhead ? 1 : 0) - (step.as<event::SpillEnd>() ? 1 : 0);
    const std::vector<int> &spills = trace.maps[step.map].spills;
    return number < spills.size() ? QString::number(trace.spills[spills[number]].arrivals.size()) : Reading();
}

Reading valuesOf(const Trace &trace, const Step &step)
{
    if (step.call() < 0)
        return {};
    QStringList values;
    for (const RecordId record : trace.calls[step.call()].records)
        values += tupleText(trace.records[record].valueFields);
    return values.join(u", ");
}

Reading outputOf(const Trace &trace, const Step &step)
{
    if (step.call() < 0 || step.reducer < 0)
        return {};
    QStringList lines;
    for (const TracedOutputLine &line : trace.reducers[step.reducer].lines) {
        if (line.call == step.call())
            lines += line.text.simplified();
    }
    return lines.join(u", ");
}

Reading inputKeyOf(const Trace &trace, RecordId record)
{
    const int line = record < 0 ? -1 : trace.records[record].line;
    return line < 0 || trace.lines[line].key.isEmpty() ? Reading() : trace.lines[line].key;
}

Reading busiestOf(const Trace &trace)
{
    if (trace.failure || trace.reducers.empty())
        return {};
    size_t most = 0;
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer)
        most = std::max(most, streamOf(trace, reducer).size());
    return QString::number(most);
}

QString failedTaskOf(const Trace &trace)
{
    if (!trace.failure)
        return u"none"_s;
    return trace.steps.back().phase >= Phase::Shuffle ? u"reduce"_s : u"map"_s;
}

} // namespace

QStringList counterIds()
{
    QStringList names;
    for (const Counter counter : allCounters())
        names += idOf(counter);
    return names;
}

QStringList measureNames()
{
    const QString facts = u"key partition result records values output groups spills passes input_key split_bytes "
                          u"busiest jobs fails_in outcome"_s;
    return facts.split(u' ') + counterIds();
}

Measure measureAt(int index)
{
    return index < factCount ? Measure(static_cast<StepFact>(index)) : Measure(allCounters()[index - factCount]);
}

std::optional<QString> takeMeasure(const Trace &trace, int step, const Measure &measure)
{
    const Step &now = trace.steps[step];
    if (const auto *counter = std::get_if<Counter>(&measure))
        return QString::number(now.counters[*counter]);

    const RecordId record = subjectOf(trace, now);
    switch (std::get<StepFact>(measure)) {
    case StepFact::Key:
        return record < 0 ? Reading() : keyText(trace, record);
    case StepFact::Partition:
        return record < 0 ? Reading() : QString::number(trace.records[record].partition());
    case StepFact::Result:
        return resultOf(now);
    case StepFact::Records:
        return recordsOf(trace, step);
    case StepFact::Values:
        return valuesOf(trace, now);
    case StepFact::Output:
        return outputOf(trace, now);
    case StepFact::Groups:
        return now.reducer < 0 ? Reading() : QString::number(trace.reducers[now.reducer].calls.size());
    case StepFact::Spills:
        return now.map < 0 ? Reading() : QString::number(trace.maps[now.map].spills.size());
    case StepFact::Passes:
        return now.map < 0 ? Reading() : QString::number(trace.maps[now.map].merges.size());
    case StepFact::InputKey:
        return inputKeyOf(trace, record);
    case StepFact::SplitBytes:
        return now.map < 0 ? Reading() : QString::number(trace.maps[now.map].split.bytes);
    case StepFact::Busiest:
        return busiestOf(trace);
    case StepFact::Jobs:
        return QString::number(std::max<size_t>(1, trace.chain.size()));
    case StepFact::FailsIn:
        return failedTaskOf(trace);
    case StepFact::Outcome:
        break;
    }
    return trace.failure ? u"failure"_s : u"success"_s;
}

} // namespace shufflescope
