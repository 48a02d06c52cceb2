#include "core/marking/attempt.h"

#include "core/base/literals.h"
#include "core/marking/data_placing.h"
#include "core/marking/deadline.h"
#include "core/marking/tie_search.h"

#include <QScopeGuard>

namespace shufflescope::marking {
namespace {

using Arguments = std::optional<QStringList>;

/// The student's columns name the cells, but how the file is laid out is the assignment's to say.
InputSpec inputFor(InputSpec own, const KeyedData &data)
{
    const InputSpec &given = data.solution.input;
    own.encoding = given.encoding;
    if (data.solution.project)
        return withGivenData(own, data.files);
    if (own.columns.empty() != given.columns.empty()) {
        own.files = given.files;
        own.text = given.text;
        return own;
    }
    InputSpec input = given;
    input.columns = own.columns;
    input.recordsPerMap = own.recordsPerMap;
    return input;
}

/// The student's own, the solution's, and then what drivers commonly take.
std::vector<Arguments> argumentsToTry(const Job &job, const Job &solution)
{
    std::vector<Arguments> lists;
    const auto add = [&](const Arguments &list) {
        if (list && std::ranges::find(lists, list) == lists.end())
            lists.push_back(list);
    };
    add(job.project->args);
    add(solution.project ? solution.project->args : std::nullopt);
    for (const QString &list : {u"in out"_s, u"path1 path2 path3"_s, u"path1 path2 path3 path4"_s})
        add(list.split(u' '));
    return lists;
}

/// One way to start a job: for a project, with one list of arguments and one arrangement of the data.
class ProgramStart {
public:
    ProgramStart(Job job, Project *project, const AnswerKey &key, Deadline &deadline, int arrangement)
        : m_job(std::move(job)), m_project(project), m_key(key), m_deadline(deadline), m_options(key.output),
          m_arrangement(arrangement)
    {
        m_options.cancellation = deadline.cancellation();
    }

    Attempt make()
    {
        Attempt first;
        for (size_t index = 0; index < m_key.data.size(); ++index) {
            m_data = index;
            Attempt attempt = judge(runOn(m_key.data[index]), m_key.data[index]);
            if (attempt.outcome < Attempt::Outcome::Unsettled)
                return attempt;
            if (index == 0 || attempt.outcome < first.outcome)
                first = std::move(attempt);
        }
        if (m_project && m_job.project->files.empty() && !m_key.data.back().files.empty()) {
            first.outcome = Attempt::Outcome::Wrong;
            first.difference = {Message("Marking", "The program does not read the assignment's data.")};
        } else if (m_key.fewerRows && isAnswerForAllRows(runOn(*m_key.fewerRows).results)) {
            first.outcome = Attempt::Outcome::Wrong;
            first.difference = {Message("Marking", "The output does not come from the input: it stays the same when "
                                                   "rows of the input are left out.")};
        }
        return first;
    }

    [[nodiscard]] int arrangements() const { return m_arrangements; }
    /// For a run that was stopped from outside.
    [[nodiscard]] Attempt unfinished() const { return {Attempt::Outcome::Failed, m_data, m_job}; }

private:
    /// Only that counts against a run on fewer rows, since the teacher has not chosen those.
    [[nodiscard]] bool isAnswerForAllRows(const std::vector<JobOutput> &results) const
    {
        int job = 0;
        return !results.empty() && !differenceOf(results, m_key.data.front(), m_key.rules, job) &&
               differenceOf(results, *m_key.fewerRows, m_key.rules, job);
    }

    SolutionRunner solutionRunner()
    {
        const Job &solution = m_key.data.front().solution;
        if (solution.project && !m_solution)
            m_solution.emplace(*solution.project, m_options.cancellation);
        return {m_solution ? &*m_solution : nullptr, m_options};
    }

    /// The runs of the solution that this takes do not count as the student's time.
    std::optional<Difference> differenceOn(const KeyedData &data, const std::vector<JobOutput> &results, int &job)
    {
        m_deadline.setPaused(true);
        const auto resume = qScopeGuard([&] { m_deadline.setPaused(false); });
        const auto search = [&](size_t answer, const MatchRules &rules, const JobOutput &output) {
            return searchTieOrders(solutionRunner(), data, answer, rules, output);
        };
        const std::optional<Difference> difference = differenceOf(results, data, m_key.rules, job, search);
        return difference && isSolutionWithOwnShuffle(results, data) ? std::nullopt : difference;
    }

    /// Splits and spills decide the order of ties, and a search may miss that order.
    [[nodiscard]] bool isSolutionWithOwnShuffle(const std::vector<JobOutput> &results, const KeyedData &data)
    {
        Job model = data.solution;
        if (std::ranges::none_of(data.tieEffects, &TieEffects::changeLines) ||
            model.project.has_value() != m_job.project.has_value())
            return false;
        if (model.project) {
            ProjectOverrides own = m_job.project->overrides;
            own.reducers = model.project->overrides.reducers;
            if (std::exchange(model.project->overrides, own) == own)
                return false;
        } else {
            model.input.recordsPerMap = m_job.input.recordsPerMap;
            model.shuffle = m_job.shuffle;
        }
        const RunOutput output = solutionRunner().run(model);
        KeyedData own;
        for (const JobOutput &result : output.results)
            own.answers.emplace_back(TurnedOutputs{result}, std::nullopt);
        int job = 0;
        return !output.failure && own.answers.size() == data.answers.size() &&
               !differenceOf(results, own, m_key.rules, job);
    }

    /// A program shows what it reads by failing to find it, so it is run until it has all that it can be given.
    RunOutput runOn(const KeyedData &data)
    {
        if (!m_project) {
            m_job.input = inputFor(m_job.input, data);
            return outputOf(m_job, nullptr, m_options);
        }
        constexpr size_t mostPaths = 20;
        m_job.project->files = placeData(data.files, m_wanted, m_arrangement).files;
        while (true) {
            RunOutput output = outputOf(m_job, m_project, m_options);
            if (m_wanted.size() >= mostPaths || !noteWantedPaths(output.program))
                return output;
            PlacedData placed = placeData(data.files, m_wanted, m_arrangement);
            m_arrangements = std::max(m_arrangements, placed.arrangements);
            if (placed.files == m_job.project->files)
                return output;
            m_job.project->files = std::move(placed.files);
        }
    }

    bool noteWantedPaths(const ProjectResult &run)
    {
        const size_t before = m_wanted.size();
        const bool hasFailedJob =
            std::ranges::any_of(run.jobs, [](const JobResult &job) { return job.failure.has_value(); });
        for (const PathQuestion &question : run.missingPaths) {
            const QString path = java::FileSystem::normalPath(question.path);
            const bool isInput = question.need != java::Need::Read;
            const auto isOutput = [&](const JobResult &job) {
                return !job.job.outputPath.isEmpty() && liesAt(path, job.job.outputPath);
            };
            if (!(isInput && hasFailedJob) && std::ranges::none_of(run.jobs, isOutput) &&
                std::ranges::count(m_wanted, question.path, &WantedPath::path) == 0)
                m_wanted.push_back({question.path, isInput, !run.jobs.empty()});
        }
        // A driver may give up when its input does not exist. It may also have asked that of its output, and then the
        // path that it asked about last is the one that made it stop.
        if (m_wanted.empty() && run.jobs.empty() && !run.testedPaths.isEmpty())
            m_wanted.push_back({run.testedPaths.back(), true});
        return m_wanted.size() > before;
    }

    [[nodiscard]] Attempt judge(const RunOutput &output, const KeyedData &data)
    {
        Attempt attempt{Attempt::Outcome::Passed, m_data, m_job};
        const std::vector<JobResult> &jobs = output.program.jobs;
        const auto failed = std::ranges::find_if(jobs, [](const JobResult &job) { return job.failure.has_value(); });
        if (!output.results.empty() && failed == jobs.end()) {
            // What a driver does wrong after its jobs have given the answer does not count.
            const std::optional<Difference> difference = differenceOn(data, output.results, attempt.placeInChain);
            if (!difference) {
                attempt.lacksArguments =
                    output.failure && output.failure->javaException.contains(u"ArrayIndexOutOfBoundsException");
                return attempt;
            }
            if (!output.failure) {
                attempt.outcome = difference->isUnsettled ? Attempt::Outcome::Unsettled : Attempt::Outcome::Wrong;
                attempt.difference = *difference;
                return attempt;
            }
        }
        attempt.error = output.failure;
        attempt.placeInChain = failed == jobs.end() ? 0 : failed->job.number;
        attempt.wasStopped =
            output.failure && output.failure->kind == Error::Kind::JobFailed && output.failure->javaException.isEmpty();
        attempt.outcome = Attempt::Outcome::Failed;
        if (output.failure && output.failure->kind == Error::Kind::BadJob) {
            attempt.outcome = Attempt::Outcome::NotCompiled;
            attempt.difference.reason =
                m_project ? Message("Marking", "It cannot be compiled.") : Message("Lesson", "The job cannot run.");
        } else if (!output.program.missingPaths.empty() &&
                   (failed == jobs.end() || output.program.missingPaths.front().need == java::Need::Read)) {
            attempt.difference.reason =
                Message("Marking", "The program reads %1, for which the assignment has no data.")
                    .arg(output.program.missingPaths.front().path);
        } else if (m_project && jobs.empty()) {
            attempt.outcome = output.failure ? Attempt::Outcome::Failed : Attempt::Outcome::NoJob;
            attempt.difference.reason = Message("Marking", "The program ends before it has run a job.");
        } else {
            attempt.difference.reason =
                m_project && failed == jobs.end() && output.failure && output.failure->kind == Error::Kind::JobFailed
                    ? Message("Lesson", "The driver fails.")
                    : Message("Lesson", "The job fails.");
        }
        return attempt;
    }

    Job m_job;
    Project *m_project;
    const AnswerKey &m_key;
    Deadline &m_deadline;
    /// Compiled when it is first needed. The key cannot hold it, since threads cannot share one.
    std::optional<Project> m_solution;
    OutputOptions m_options;
    int m_arrangement;
    int m_arrangements = 1;
    size_t m_data = 0;
    std::vector<WantedPath> m_wanted;
};

} // namespace

bool Attempt::isBetterThan(const Attempt &other) const
{
    const auto rank = [](const Attempt &attempt) {
        return std::tuple(attempt.outcome == Outcome::Passed, attempt.outcome == Outcome::Unsettled, attempt.data,
                          attempt.outcome, attempt.difference.rightLines);
    };
    return rank(*this) > rank(other);
}

Attempt attemptWith(const Job &job, Project *project, const AnswerKey &key, const Cancellation &cancellation)
{
    Deadline deadline(cancellation, key.timeLimit);
    Attempt best;
    std::optional<Attempt> cutShort;
    Job started = job;
    for (const Arguments &arguments :
         project ? argumentsToTry(job, key.data.front().solution) : std::vector<Arguments>(1)) {
        if (project)
            started.project->args = arguments;
        for (int arrangement = 0, arrangements = 1; arrangement < arrangements; ++arrangement) {
            ProgramStart start(started, project, key, deadline, arrangement);
            try {
                if (Attempt attempt = start.make(); attempt.lacksArguments)
                    cutShort = cutShort.value_or(std::move(attempt));
                else if (attempt.isBetterThan(best))
                    best = std::move(attempt);
            } catch (const Error &error) {
                if (error.kind != Error::Kind::Cancelled || cancellation.isRequested())
                    throw;
                Attempt stopped = start.unfinished();
                stopped.wasStopped = true;
                stopped.difference.reason =
                    Message("Marking", "It was stopped after %1 seconds. Is there a loop that never ends?")
                        .arg(std::chrono::ceil<std::chrono::seconds>(key.timeLimit).count());
                return stopped.isBetterThan(best) ? stopped : best;
            }
            if (best.outcome == Attempt::Outcome::Passed || best.outcome == Attempt::Outcome::NotCompiled ||
                best.wasStopped)
                return best;
            arrangements = start.arrangements();
        }
        // Other arguments may help a driver that fails, but not one whose jobs have all run.
        if (best.outcome >= Attempt::Outcome::Wrong || best.data > 0)
            break;
    }
    // An answer that the whole program goes on to read, or to replace, is none.
    return cutShort && best.outcome < Attempt::Outcome::Wrong && best.placeInChain == 0 ? *cutShort : best;
}

} // namespace shufflescope::marking
