#include "core/marking/answer.h"

#include <set>

namespace shufflescope::marking {
namespace {

constexpr int everyTask = -1;

/// With no series, those of all.
ExpectedLines::Files filesOf(const JobOutput &output, const std::optional<QString> &series, int task)
{
    ExpectedLines::Files files;
    for (const ResultFile &file : output.files) {
        if (series.value_or(file.series) == file.series && (task == everyTask || file.task == task))
            files.push_back(&file);
    }
    return files;
}

ExpectedLines expectedOf(const TurnedOutputs &outputs, const QString &series, int task)
{
    const auto linesIn = [&](const JobOutput &output) {
        QByteArrayList lines;
        for (const ResultFile *file : filesOf(output, series, task))
            lines += file->lines;
        return lines;
    };
    std::vector<QByteArrayList> variants;
    std::ranges::transform(outputs.variants, std::back_inserter(variants), linesIn);
    return {linesIn(outputs.plain), std::move(variants), task == everyTask ? outputs.callOfLine : std::vector<int>()};
}

} // namespace

Message describe(const MatchRules &rules)
{
    if (!rules.freeReducers) {
        return rules.order == LineOrder::Any
                   ? Message("Marking", "Each output file must have the lines of the solution's file, in any order.")
                   : Message("Marking", "Each output file must have the lines of the solution's file, in its order. "
                                        "The order of ties is free.");
    }
    switch (rules.order) {
    case LineOrder::Any:
        return Message("Marking", "The number of reducers and the order of the lines are free.");
    case LineOrder::EachFile:
        return Message("Marking", "The number of reducers is free. Each output file must be in the solution's order, "
                                  "except for ties.");
    case LineOrder::WholeGroups:
        return Message("Marking", "The number of reducers is free. Each output file must hold whole groups, in the "
                                  "solution's order, except for ties.");
    case LineOrder::Total:
        break;
    }
    return Message("Marking", "The number of reducers is free. Read in turn, the output files must be in the "
                              "solution's order, except for ties.");
}

Answer::Answer(const TurnedOutputs &own, const std::optional<TurnedOutputs> &inOneFile) : m_reducers(own.plain.reducers)
{
    for (const ResultFile &file : own.plain.files) {
        if (!file.lines.isEmpty())
            m_series[file.series].byTask[file.task] = expectedOf(own, file.series, file.task);
    }
    for (auto &[name, series] : m_series)
        series.whole = expectedOf(inOneFile ? *inOneFile : own, name, everyTask);
    // In their plain runs the two may have had their ties in different orders.
    const auto sharesLines = [&] {
        const QByteArrayList joined =
            sortedLines(inOneFile->variants.empty() ? inOneFile->plain.lines() : inOneFile->variants.front().lines());
        const auto isJoined = [&](const JobOutput &output) { return sortedLines(output.lines()) == joined; };
        return !compare(own.plain, LineOrder::Any, false) || isJoined(own.plain) ||
               std::ranges::any_of(own.variants, isJoined);
    };
    if (m_reducers > 1 && (!inOneFile || !sharesLines())) {
        m_hasOneOrder = false;
        for (auto &[name, series] : m_series)
            series.whole = expectedOf(own, name, everyTask);
    }
}

std::optional<Difference> Answer::compare(const JobOutput &output, LineOrder order, bool byTask) const
{
    static const ExpectedLines nothing;
    // Names count only where the solution tells its files apart by them.
    const bool isNamed = m_series.size() > 1;
    for (const auto &[name, series] : m_series) {
        const std::optional<QString> wanted = isNamed ? std::optional(name) : std::nullopt;
        const ExpectedLines::Files all = filesOf(output, wanted, everyTask);
        if (isNamed && all.empty())
            return Difference{Message("Marking", "The output has no file whose name starts with %1.").arg(name)};
        std::set<int> tasks = {everyTask};
        if (byTask) {
            tasks.clear();
            for (const auto &expected : series.byTask)
                tasks.insert(expected.first);
            for (const ResultFile *file : all)
                tasks.insert(file->task);
        }
        for (const int task : tasks) {
            const ExpectedLines &expected = !byTask                        ? series.whole
                                            : series.byTask.contains(task) ? series.byTask.at(task)
                                                                           : nothing;
            std::optional<Difference> difference = expected.differenceOf(filesOf(output, wanted, task), order);
            if (difference && byTask && difference->file.isEmpty() && m_reducers > 1)
                difference->reason = Message("Marking", "ReduceTask %1: %2").arg(task).arg(difference->reason);
            if (difference)
                return difference;
        }
    }
    ExpectedLines::Files others = filesOf(output, std::nullopt, everyTask);
    std::erase_if(others,
                  [&](const ResultFile *file) { return m_series.size() == 1 || m_series.contains(file->series); });
    return nothing.differenceOf(others, order);
}

std::optional<Difference> Answer::differenceOf(const JobOutput &output, const MatchRules &rules) const
{
    const bool hasSameReducers = output.reducers == m_reducers;
    if (!rules.freeReducers && !hasSameReducers) {
        return Difference{Message("Lesson", "The number of reducers is %1, where %2 is expected.")
                              .arg(output.reducers)
                              .arg(m_reducers)};
    }
    if (hasSameReducers && m_reducers > 0) {
        std::optional<Difference> difference =
            compare(output, rules.order == LineOrder::Any ? LineOrder::Any : LineOrder::Total, true);
        if (!difference || !rules.freeReducers || (!m_hasOneOrder && rules.order != LineOrder::Any))
            return difference;
    }
    return compare(output, m_hasOneOrder || rules.order == LineOrder::Any ? rules.order : LineOrder::Total, false);
}

} // namespace shufflescope::marking
