#pragma once

#include "core/findings/findings.h"
#include "core/marking/answer_key.h"
#include "core/marking/submission.h"

namespace shufflescope::marking {

/// One student's row. Its texts are in the language then installed.
struct Mark {
    QString student;
    bool passed = false;
    /// Why not.
    Difference difference = {};
    std::optional<Error> error = {};
    /// The name of the hidden data on which it failed, if it was right on all the data before.
    QString hiddenData = {};
    std::vector<Finding> findings = {};
    /// What else the teacher should know, such as which of several drivers was taken.
    std::vector<Message> notes = {};

    /// The student's job with the data that it failed on, or else the visible data. It names none of their files.
    /// None if there is nothing to run.
    std::optional<Job> job = {};
    /// Which of a project's jobs shows the difference, from 0.
    int placeInChain = 0;
    /// The step of a job of rules at which a group goes wrong, and its record; else -1.
    int causeStep = -1;
    RecordId causeRecord = -1;

    /// It has neither passed nor failed: the teacher must decide.
    [[nodiscard]] bool needsCheck() const { return difference.isUnsettled; }
    [[nodiscard]] QString differenceText() const;
    [[nodiscard]] QString findingsText() const;
    [[nodiscard]] QString notesText() const;
};

/// Whatever is wrong with the submission is in the mark. Throws only Cancelled.
Mark markSubmission(const Submission &submission, const AnswerKey &key, const Cancellation &cancellation = {});

/// Marks several at a time, and gives the marks in the order of the submissions. Throws as markSubmission does.
/// `marked` hears of each as it is done: from any thread, one call at a time.
std::vector<Mark> markClass(const std::vector<Submission> &submissions, const AnswerKey &key,
                            const Cancellation &cancellation = {},
                            const std::function<void(size_t index, const Mark &mark)> &marked = {});

struct ShownDifference {
    int step = 0;
    RecordId record = -1;
};
/// Where the trace of the mark's job shows what is wrong. For a missing line or a failure, that is its end.
ShownDifference whereShown(const Mark &mark, const Trace &trace);

} // namespace shufflescope::marking
