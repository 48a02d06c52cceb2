#include "core/marking/solution_runner.h"

namespace shufflescope::marking {

std::vector<int> ReorderedOutput::callsOf(size_t result) const
{
    std::vector<int> calls;
    for (const LineOrigin &origin : logs.at(results[result].job).origins)
        calls.push_back(origin.call);
    return calls;
}

std::optional<std::map<int, StretchLines>> ReorderedOutput::stretchesOf(size_t result) const
{
    if (result >= results.size())
        return {};
    const JobOutput &output = results[result];
    const std::vector<LineOrigin> &origins = logs.at(output.job).origins;
    const auto isOfOtherSeries = [&](const ResultFile &file) { return file.series != output.files.front().series; };
    if (std::ssize(origins) != output.lineCount() || std::ranges::any_of(output.files, isOfOtherSeries))
        return {};
    std::map<int, StretchLines> stretches;
    auto origin = origins.begin();
    for (const QByteArray &line : output.lines()) {
        StretchLines &stretch = stretches[origin->stretch];
        stretch.lines += line;
        stretch.recordsRead.push_back((origin++)->recordsRead);
    }
    return stretches;
}

ReorderedOutput SolutionRunner::run(const Job &job, const Reordering &reordering) const
{
    ReorderedOutput reordered;
    OutputOptions own = options;
    own.runJob = [&](JobCode &code, const RunOptions &engine) {
        const int number = static_cast<int>(reordered.logs.size());
        return runReordered(code, engine, reordering, number, reordered.logs.emplace_back());
    };
    if (RunOutput output = outputOf(job, project, own); !output.failure)
        reordered.results = std::move(output.results);
    return reordered;
}

Job withReducers(Job job, int reducers)
{
    if (job.project)
        job.project->overrides.reducers = reducers;
    else if (reducers == 1)
        job.partition = {};
    else
        job.partition.reducers = reducers;
    return job;
}

} // namespace shufflescope::marking
