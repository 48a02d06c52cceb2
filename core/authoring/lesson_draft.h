#pragma once

// A lesson while it is written. Unlike a Lesson it need not be complete, and it keeps what it does not understand.

#include "core/authoring/draft_table.h"
#include "core/lesson/lesson.h"
#include "core/lesson/rehearsal.h"

namespace shufflescope {

struct LessonDraft {
    /// The file's own job, without its lesson.
    Job job;
    /// The file that its relative paths start from.
    QString anchor;
    /// [lesson], without the tables below.
    DraftTable head;
    std::vector<std::pair<QString, DraftTable>> variations = {};
    std::vector<DraftTable> pages = {};
    std::optional<DraftTable> task = {};
    QString closingComments = {};
};

/// With one empty page.
LessonDraft newLessonDraft(Job job);
/// Throws BadJob if the file is no lesson.
LessonDraft loadLessonDraft(const QString &path);
/// The same for a job that is in no file. Its relative paths start from `path`.
LessonDraft lessonDraftOf(Job job, const QString &path);
/// The job with its [lesson] table, for a file at `path`.
Job lessonFileOf(const LessonDraft &draft, const QString &path);

/// The job that a page shows or the task hands out, and the task's solution. They throw BadJob.
Job jobOf(const LessonDraft &draft, const DraftTable &place);
Job solutionOf(const LessonDraft &draft);

/// Gives a page or the task another job, as a variation. The task keeps its solution. The two throw BadJob, and change
/// nothing, if the job is not valid or no variation can lead to it.
void setJob(LessonDraft &draft, DraftTable &place, const Job &job);
/// The parts in which it differs from the task's job are added to those that may change.
void setSolution(LessonDraft &draft, const Job &solution);

/// Names a step by what happens in it, as the value of a page's `from` or `to`.
QString stopTomlAt(const Trace &trace, int step);

struct TriedLesson {
    /// It has no path.
    Lesson lesson;
    std::vector<RehearsedPage> pages;
};
/// Opens the draft as a student's window would. Throws BadJob with a message that names the page or the task.
TriedLesson tryLessonDraft(const LessonDraft &draft, const Cancellation &cancellation = {});

} // namespace shufflescope
