#pragma once

// A worksheet is a real run of the job on a dozen records, so every answer is read from a trace. The data is found by
// trial: rows are drawn from the job's own input, the engine runs them, and a row is changed for as long as that
// brings the run nearer to a good exercise. That has the right size, several partitions and groups, a tie, and data
// and output that no other student has.

#include "core/worksheet/small_job.h"

namespace shufflescope {

struct WorksheetOptions {
    static constexpr int mostSheets = 1000;
    static constexpr int leastRecords = 4;
    static constexpr int mostRecords = 40;

    /// A sheet for each. An empty name leaves a line to write one on.
    QStringList students = {QString()};
    int seed = 1;
    /// About how many records a sheet has.
    int records = 12;
    JobChoice job = {};
    Cancellation cancellation = {};
    /// From 0 to 1.
    std::function<void(double)> progress = {};
};

struct Worksheet {
    QString student;
    std::vector<InputRows> input;
    /// It never ends in a failure.
    std::shared_ptr<const Trace> trace;
    /// As in ties.h.
    std::vector<int> tieNumbers;
};

struct WorksheetSet {
    int seed = 1;
    /// In the order of the students.
    std::vector<Worksheet> sheets = {};
    /// The same for every sheet.
    std::vector<Listing> listings = {};
    /// For the teacher.
    std::vector<Message> notes = {};
    QStringList filesRead = {};
};

/// The same job and options give the same sheets. A student who is added at the end changes no other's.
/// Throws whatever stops the job on its own input, BadInput if no rows make a sheet, and Cancelled.
WorksheetSet makeWorksheets(const Job &job, const WorksheetOptions &options);

} // namespace shufflescope
