#pragma once

// A lesson as plain values. docs/lessons.md gives the file that it is read from.

#include "core/job/lesson_text.h"
#include "core/lesson/job_parts.h"
#include "core/lesson/measures.h"
#include "core/lesson/stops.h"

namespace shufflescope {

struct PredictionChoice {
    /// What the answer must be for this choice to be right. "*" is right if no other choice is.
    QString value;
    LessonText text;
};

struct Prediction {
    LessonText question;
    /// With none, the student types the answer.
    std::vector<PredictionChoice> choices;
    /// What to read from the run at the page's stop. Without it, `answer` is the right one.
    std::optional<Measure> measure;
    QString answer;
};

enum class PagePicture {
    CloseUps,
    Overview,
    /// The overview until the page is watched, for a question whose answer is in the close-up.
    OverviewFirst,
};

/// One turn of predict, watch, explain.
struct LessonPage {
    /// In the lesson's file.
    qint64 line = 0;
    Job job;
    /// Which of a project's jobs the stops are in, from 0.
    int placeInChain = 0;
    LessonText text;
    std::optional<Prediction> prediction;
    /// By default, where the page before stopped if it had the same job, and else the start.
    std::optional<LessonStop> from;
    /// A page without one has nothing to watch.
    std::optional<LessonStop> to;
    /// The key, or its first fields, of a record to follow.
    QString follow;
    Grain pace = Grain::Comparison;
    PagePicture picture = PagePicture::CloseUps;
    /// The rule or code that the page is about, for the job panel to open.
    std::optional<CodePlace> show;
    /// The same for a project: one of its files, and perhaps a line.
    Location source;
    /// Shown at the stop.
    LessonText explanation;
};

/// How an output must match the solution's. Lines whose keys tie may always change places.
enum class OutputMatch {
    Files,    ///< File by file, in order.
    Joined,   ///< In order, with the files read in turn.
    AnyOrder, ///< The same lines, anywhere.
};

struct LessonTask {
    qint64 line = 0;
    LessonText text;
    /// As handed out.
    Job job;
    Job solution;
    std::vector<JobPart> mayChange;
    /// The files of a project that the student may change. With neither these nor parts, any Java is taken.
    QStringList mayChangeFiles;
    /// Where the editor opens.
    Location source;
    /// Rows in the form of the job's input, which the student does not see beforehand.
    QString secondData;
    /// For a project, the files that it gets in place of all its own.
    std::vector<BoundPath> secondFiles;
    OutputMatch match = OutputMatch::Files;
    /// Counters that may not be above the solution's.
    std::vector<Counter> minimise;
    /// The largest share of the lesson's own records that one reducer may get.
    double maxShare = 1;
    /// The most MapTasks that a job may have on the lesson's own data; 0 for any number.
    int maxMaps = 0;
    std::vector<LessonText> hints;
    /// Shown when the task is passed.
    LessonText explanation;
};

/// None of its jobs holds lesson text, so saving one gives an ordinary job file.
struct Lesson {
    QString path;
    LessonText title;
    LessonText summary;
    std::vector<LessonPage> pages;
    std::optional<LessonTask> task;
};

struct GlossaryTerm {
    LessonText name;
    LessonText meaning;
};

} // namespace shufflescope
