#pragma once

#include "core/base/cancellation.h"
#include "core/lesson/lesson.h"

namespace shufflescope {

/// What the run of a page's job says. Its indexes hold for every trace of that job.
struct RehearsedPage {
    int from = 0;
    int to = 0;
    RecordId followed = -1;
    /// The right answer to the prediction, and the choice that has it; -1 if the answer is typed.
    QString answer;
    int rightChoice = -1;
};

/// The index of the choice that has the answer. Throws BadJob if none does.
int rightChoiceOf(const Prediction &prediction, const QString &answer);

/// Runs every job of the lesson, finds its stops and answers, and tries its task, so that a faulty lesson is refused
/// before a class meets it. Throws BadJob with the line of the page or task.
std::vector<RehearsedPage> rehearse(const Lesson &lesson, const Cancellation &cancellation = {});

/// Whether a student typed the answer, whatever the spaces and letter case, and with full-width digits read as plain
/// ones. A number may be followed by what it counts: "6 times" and "6次" are 6.
bool isSameAnswer(const QString &typed, const QString &answer);

/// The regular expression with which isSameAnswer finds such a number, as its first group. A web page marks with it
/// too.
QString countedAnswerPattern();

} // namespace shufflescope
