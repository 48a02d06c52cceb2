#include "core/trace/queries.h"

#include "core/record/field_text.h"

#include <QHash>

#include <algorithm>

namespace shufflescope {
namespace {

int taskOf(const Step &step)
{
    return std::max(step.map, step.reducer);
}

std::vector<int> stepsOf(const Trace &trace, Phase phase, int task)
{
    std::vector<int> steps;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        if (trace.steps[index].phase == phase && taskOf(trace.steps[index]) == task)
            steps.push_back(index);
    }
    return steps;
}

} // namespace

std::vector<RecordId> slotsAfter(const TracedSpill &spill, int swaps)
{
    std::vector<RecordId> slotted(spill.arrivals.rbegin(), spill.arrivals.rend());
    for (int i = 0; i < swaps; ++i)
        std::swap(slotted[spill.swaps[i].first], slotted[spill.swaps[i].second]);
    return slotted;
}

int rowCountOf(const Trace &trace, int map)
{
    return static_cast<int>(trace.maps[map].lines.size() + trace.maps[map].unread.size());
}

const TracedLine &rowOf(const Trace &trace, int map, int row)
{
    const TracedMap &traced = trace.maps[map];
    return row < std::ssize(traced.lines) ? trace.lines[traced.lines[row]] : traced.unread[row - traced.lines.size()];
}

const std::vector<RecordId> &streamOf(const Trace &trace, int reducer)
{
    static const std::vector<RecordId> none;
    const int merge = trace.reducers[reducer].merge;
    return merge < 0 ? none : trace.merges[merge].taken;
}

int partCountOf(const Trace &trace)
{
    return static_cast<int>(trace.plan.reducers == 0 ? trace.maps.size() : trace.reducers.size());
}

const TracedOutput &partOf(const Trace &trace, int task)
{
    return trace.plan.reducers == 0 ? trace.maps[task].written : trace.reducers[task];
}

std::vector<OutputFileView> outputFilesOf(const Trace &trace)
{
    std::vector<OutputFileView> files;
    const auto addAside = [&](const TracedOutput &output, int task) {
        QHash<QString, size_t> places;
        for (const TracedOutputLine &line : output.aside) {
            if (!places.contains(line.file)) {
                places.insert(line.file, files.size());
                files.push_back({line.file, task});
            }
            files[places[line.file]].lines.push_back(&line);
        }
    };
    for (int map = 0; trace.plan.reducers > 0 && map < std::ssize(trace.maps); ++map)
        addAside(trace.maps[map].written, -1);
    for (int task = 0; task < partCountOf(trace); ++task) {
        const TracedOutput &output = partOf(trace, task);
        if (!output.partName.isEmpty() || !output.lines.empty() || output.aside.empty()) {
            files.push_back({output.partName, task, {}, output.unseen});
            for (const TracedOutputLine &line : output.lines)
                files.back().lines.push_back(&line);
        }
        addAside(output, task);
    }
    return files;
}

std::vector<const TracedOutputLine *> linesWrittenAt(const Trace &trace, int step)
{
    const Step &now = trace.steps[step];
    if (taskOf(now) < 0)
        return {};
    const TracedOutput &output = now.reducer >= 0 ? trace.reducers[now.reducer] : trace.maps[now.map].written;
    std::vector<const TracedOutputLine *> written;
    for (const auto *lines : {&output.lines, &output.aside}) {
        auto line = std::ranges::lower_bound(*lines, step, {}, &TracedOutputLine::step);
        for (; line != lines->end() && line->step == step; ++line)
            written.push_back(&*line);
    }
    return written;
}

QString keyText(const Trace &trace, RecordId record)
{
    return tupleText(trace.records[record].keyFields);
}

std::optional<Decision> decisionAt(const Trace &trace, int step)
{
    const Step &now = trace.steps[step];
    if (now.kind() == StepKind::Place && trace.plan.reducers > 1)
        return Decision{CodePlace::Partition, -1, trace.records[now.record()].placement.javaLine};
    const Comparison *comparison = now.comparison();
    if (!comparison || comparison->verdict.byPartition)
        return std::nullopt;
    const bool grouping = now.phase == Phase::Group && trace.outline.group.exists();
    return Decision{grouping ? CodePlace::Group : CodePlace::Sort, comparison->verdict.ruleTerm,
                    comparison->verdict.javaLine};
}

int firstStepOf(const Trace &trace, Phase phase, int task)
{
    const std::vector<int> steps = stepsOf(trace, phase, task);
    return steps.empty() ? -1 : steps.front();
}

int matchingStep(const Trace &previous, int step, const Trace &next)
{
    if (step == 0)
        return 0;
    const Step &was = previous.steps[step];
    if (was.kind() == StepKind::JobEnd)
        return next.lastStep();

    std::vector<int> now;
    for (int task = taskOf(was); task >= 0 && now.empty(); --task)
        now = stepsOf(next, was.phase, task);
    if (now.empty())
        return next.failure ? next.lastStep() : 0;

    const std::vector<int> before = stepsOf(previous, was.phase, taskOf(was));
    const qint64 position = std::lower_bound(before.begin(), before.end(), step) - before.begin();
    return now[position * (std::ssize(now) - 1) / std::max<qint64>(1, std::ssize(before) - 1)];
}

} // namespace shufflescope
