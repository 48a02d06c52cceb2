#include "core/marking/answer_key.h"

#include "core/base/literals.h"
#include "core/job/validation.h"
#include "core/marking/allowed_changes.h"
#include "core/marking/map_choices.h"
#include "core/marking/match_rules.h"
#include "core/marking/tie_search.h"

#include <QElapsedTimer>

#include <set>

namespace shufflescope::marking {
namespace {

class KeyMaker {
public:
    KeyMaker(Job solution, const Cancellation &cancellation) : m_solution(std::move(solution))
    {
        m_key.assignment = std::exchange(m_solution.assignment, {}).value_or(AssignmentSpec());
        m_key.output.cancellation = cancellation;
        m_solution.lesson.clear();
    }

    AnswerKey make()
    {
        const GivenData visible = m_solution.project ? readProjectData() : dataOf(m_solution.input);
        const RunOutput first = add({}, m_solution, visible);
        for (const HiddenData &hidden : m_key.assignment.hidden) {
            try {
                addHidden(hidden, visible);
            } catch (Error &error) {
                if (error.kind != Error::Kind::Cancelled)
                    error.message =
                        Message("Marking", "On the hidden data “%1”: %2").arg(hidden.name).arg(error.message);
                throw;
            }
        }
        for (size_t index = 0; index < first.results.size(); ++index)
            m_key.rules.push_back(matchRulesFor(runner(), m_key, first, index, m_joinsRecords.contains(index)));
        if (m_mostBytes == 0)
            throw Error(Error::Kind::BadJob,
                        Message("Marking", "The solution writes nothing, so there is no answer to mark by."));
        if (std::ranges::none_of(m_key.data, [&](const KeyedData &data) { return differs(first, data); }))
            findFewerRows(first, visible);

        m_key.output.mostBytes = 8 * m_mostBytes + (16 << 20);
        m_key.output.cancellation = {};
        // A project is interpreted, and so is far slower than a job of rules.
        m_key.timeLimit = std::chrono::seconds(20) + std::chrono::milliseconds(m_milliseconds * (m_project ? 20 : 200));
        return std::move(m_key);
    }

private:
    /// From here on the solution holds its sources, and names each file of its data.
    GivenData readProjectData()
    {
        const ProjectSources sources = loadSources(*m_solution.project, m_key.output.cancellation);
        m_project = std::make_unique<Project>(*m_solution.project, sources);
        const RunOutput first = run(m_solution);
        m_key.output.takesLooseFiles = first.results.back().lineCount() == 0;
        GivenData data = dataOf(*m_solution.project, first.program);

        ProjectSpec &project = *m_solution.project;
        project.main = m_project->driver();
        project.sources.clear();
        project.input.clear();
        project.sourceTexts.clear();
        for (const java::SourceFile &file : sources.java)
            project.sourceTexts[file.path] = file.text;
        requireChangeableFiles(project, m_key.assignment);
        m_solution = solutionOn(data);
        return data;
    }

    [[nodiscard]] Job solutionOn(const GivenData &data) const
    {
        Job job = m_solution;
        if (!job.project) {
            job.input = withGivenData(job.input, data);
            return job;
        }
        job.project->files.clear();
        for (const GivenFile &file : data)
            job.project->files.push_back(file.source);
        return job;
    }

    void addHidden(const HiddenData &hidden, const GivenData &visible)
    {
        if (m_project) {
            const GivenData data = replacedBy(visible, hidden);
            add(hidden.name, solutionOn(data), data);
            return;
        }
        Job job = m_solution;
        job.input.files = hidden.files;
        job.input.text = hidden.text;
        if (hidden.text)
            job.input.encoding.clear();
        add(hidden.name, job, dataOf(job.input));
    }

    RunOutput add(const QString &name, const Job &job, const GivenData &files)
    {
        QElapsedTimer clock;
        clock.start();
        RunOutput output = run(job);
        m_milliseconds += clock.elapsed();
        qint64 bytes = 0;
        for (const QByteArray &line : linesOf(output.results))
            bytes += line.size() + 16;
        m_mostBytes = std::max(m_mostBytes, bytes);
        for (size_t index = 0; index < output.results.size(); ++index) {
            if (output.results[index].lineCount() < output.results[index].mapOutputRecords)
                m_joinsRecords.insert(index);
        }
        KeyedData &data = m_key.data.emplace_back(keyed(name, files, job, output));
        data.mapsMayChoose = m_project && mapsMayChooseRows(runner(), data);
        return output;
    }

    [[nodiscard]] RunOutput run(const Job &job) const
    {
        RunOutput output = runner().run(job);
        if (output.failure)
            throw Error(*output.failure);
        if (output.results.empty())
            throw Error(Error::Kind::BadJob, Message("Marking", "The solution runs no job."));
        return output;
    }

    [[nodiscard]] SolutionRunner runner() const { return {m_project.get(), m_key.output}; }

    [[nodiscard]] KeyedData keyed(const QString &name, const GivenData &files, const Job &job,
                                  const RunOutput &output) const
    {
        std::vector<SurveyedResult> own = surveyTies(runner(), job, output.results);
        std::vector<SurveyedResult> inOneFile;
        if (std::ranges::any_of(output.results, [](const JobOutput &result) { return result.reducers > 1; })) {
            const Job single = withReducers(job, 1);
            if (const RunOutput joined = runner().run(single); !joined.failure)
                inOneFile = surveyTies(runner(), single, joined.results);
        }
        KeyedData data{name, files, job};
        for (size_t index = 0; index < own.size(); ++index) {
            data.answers.emplace_back(own[index].outputs, inOneFile.size() == own.size()
                                                              ? std::optional(inOneFile[index].outputs)
                                                              : std::nullopt);
            data.tieEffects.push_back(std::move(own[index].effects));
            data.records += output.results[index].mapOutputRecords;
        }
        // The jobs of a chain whose output is no answer take their time too.
        qint64 ofAllJobs = 0;
        for (const JobResult &result : output.program.jobs) {
            ofAllJobs += result.summary.counters[Counter::MapOutputRecords];
            if (std::ranges::count(output.results, result.job.number, &JobOutput::job) == 0)
                data.feedingJobs.insert(result.job.number);
        }
        data.records = std::max(data.records, ofAllJobs);
        return data;
    }

    [[nodiscard]] bool differs(const RunOutput &output, const KeyedData &data) const
    {
        int job = 0;
        return differenceOf(output.results, data, m_key.rules, job).has_value();
    }

    void findFewerRows(const RunOutput &first, const GivenData &visible)
    {
        for (const RowChoice choice : {RowChoice::FirstHalf, RowChoice::SecondHalf, RowChoice::FirstRow}) {
            GivenData files = withFewerRows(visible, choice, m_solution.input.encoding);
            // A job of rules would read several texts as one, with their headers among the rows.
            if (!m_project)
                files.resize(1);
            const Job job = solutionOn(files);
            const RunOutput output = runner().run(job);
            if (output.failure || output.results.empty())
                continue;
            if (KeyedData data = keyed({}, files, job, output); differs(first, data)) {
                m_key.fewerRows = std::move(data);
                return;
            }
        }
    }

    Job m_solution;
    std::unique_ptr<Project> m_project;
    AnswerKey m_key;
    /// The answers that have fewer lines than records on some of the data.
    std::set<size_t> m_joinsRecords;
    qint64 m_mostBytes = 0;
    qint64 m_milliseconds = 0;
};

} // namespace

AnswerKey answerKeyOf(const Job &assignment, const Cancellation &cancellation)
{
    validateJob(assignment);
    if (assignment.assignment && assignment.assignment->isStudentCopy) {
        throw Error(Error::Kind::BadJob,
                    Message("Marking", "This is the students' copy of the assignment, which has no solution. Mark "
                                       "with the teacher's file."));
    }
    try {
        return KeyMaker(assignment, cancellation).make();
    } catch (Error &error) {
        if (error.kind != Error::Kind::Cancelled && error.kind != Error::Kind::Storage) {
            error.kind = Error::Kind::BadJob;
            error.message = Message("Marking", "%1\nThis is about the assignment itself, so nothing was marked.")
                                .arg(error.message);
        }
        throw;
    }
}

std::optional<Difference> differenceOf(const std::vector<JobOutput> &results, const KeyedData &data,
                                       const std::vector<MatchRules> &rules, int &job, const TieSearcher &search)
{
    std::optional<Difference> leftOpen;
    for (size_t index = 0; index < data.answers.size(); ++index) {
        // A program may run more jobs than the solution, and in another order. The one that comes nearest counts.
        const MatchRules &own = rules[std::min(index, rules.size() - 1)];
        std::optional<Difference> nearest;
        for (const JobOutput &output : results) {
            const auto differenceBy = [&](const MatchRules &asked) {
                const std::optional<Difference> surveyed = data.answers[index].differenceOf(output, asked);
                return search && needsTieSearch(data, index, output, surveyed) ? search(index, asked, output)
                                                                               : surveyed;
            };
            std::optional<Difference> difference = differenceBy(own);
            if (difference && own.mayOnlyGroup && !differenceBy({own.freeReducers, LineOrder::WholeGroups})) {
                difference =
                    unsettled(*difference,
                              Message("Marking",
                                      "Check this one yourself. It is right if the task is to group, and wrong if the "
                                      "task is to sort. To settle this for all, set free_reducers = true for grouping, "
                                      "or order_counts = true for sorting. As a sort:\n%1"));
            }
            if (!difference) {
                nearest.reset();
                break;
            }
            if (!nearest || std::pair(difference->isUnsettled, difference->rightLines) >=
                                std::pair(nearest->isUnsettled, nearest->rightLines)) {
                nearest = std::move(difference);
                job = output.job;
            }
        }
        if (nearest && !nearest->isUnsettled)
            return nearest;
        leftOpen = nearest ? nearest : leftOpen;
    }
    return leftOpen;
}

} // namespace shufflescope::marking
