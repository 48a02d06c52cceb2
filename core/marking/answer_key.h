#pragma once

#include "core/marking/given_data.h"
#include "core/marking/tie_survey.h"

#include <chrono>

namespace shufflescope::marking {

/// One set of data, with the solution's answer on it.
struct KeyedData {
    /// Empty for the assignment's own data.
    QString name;
    GivenData files;
    /// The solution, with this data.
    Job solution;
    /// One for each job of the solution whose output no other job reads.
    std::vector<Answer> answers = {};
    /// One for each answer.
    std::vector<TieEffects> tieEffects = {};
    /// How many the solution's maps emit.
    qint64 records = 0;
    /// The jobs of a chain whose output a later job reads.
    std::set<int> feedingJobs = {};
    /// As mapsMayChooseRows says.
    bool mapsMayChoose = false;
};

/// All that it takes to mark submissions. Any number of threads may read it.
struct AnswerKey {
    AssignmentSpec assignment;
    /// The visible data, and then the hidden. A project's solution holds its sources as texts.
    std::vector<KeyedData> data;
    /// A part of the visible data, whose answer is another one. It shows up a program that has the answer written into
    /// it. None if hidden data does so already, or if no part has another answer.
    std::optional<KeyedData> fewerRows;
    /// One for each answer.
    std::vector<MatchRules> rules;
    /// What a submission's run may write, and how long it may take on all the data.
    OutputOptions output;
    std::chrono::milliseconds timeLimit{};
};

/// Runs the solution on all the data. Throws if it fails on any, if it writes nothing, or if it is a students' copy.
AnswerKey answerKeyOf(const Job &assignment, const Cancellation &cancellation = {});

/// Calls searchTieOrders.
using TieSearcher =
    std::function<std::optional<Difference>(size_t answer, const MatchRules &rules, const JobOutput &output)>;

/// The first way in which results, of which there must be one, are not the answers. `job` becomes the number of the
/// job that has it. Without `search`, only the orders of ties that the survey tried are known.
std::optional<Difference> differenceOf(const std::vector<JobOutput> &results, const KeyedData &data,
                                       const std::vector<MatchRules> &rules, int &job, const TieSearcher &search = {});

} // namespace shufflescope::marking
